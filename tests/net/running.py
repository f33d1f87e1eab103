"""A program that a test types at while it runs."""

import re
import subprocess
import tempfile
import time
from pathlib import Path


class Running:
    def __init__(self, *command):
        self.screen = tempfile.NamedTemporaryFile("a")
        self.process = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=self.screen, stderr=self.screen)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.kill()
        self.process.wait()

    def said(self):
        return Path(self.screen.name).read_text()

    def expect(self, pattern, times=1):
        """Waits until the program has said it so many times, and returns the last match."""
        deadline = time.monotonic() + 60
        while len(found := re.findall(pattern, self.said())) < times:
            assert time.monotonic() < deadline, f"no {pattern!r} in:\n{self.said()}"
            time.sleep(0.02)
        return found[-1]

    def type(self, line):
        self.process.stdin.write(line.encode() + b"\n")
        self.process.stdin.flush()

    def invitation(self):
        return self.expect(r"gameframe join (\S+) --code (\S+)\n")

    def finish(self, result):
        self.expect(result)
        assert self.process.wait(20) == 0, self.said()
