"""A listener that is out of descriptors rests, and then serves again: no_descriptors.py GAMEFRAME"""

import os
import resource
import socket
import sys
import time
from pathlib import Path

from running import Running

gameframe = sys.argv[1]


def seconds_of_work(pid):
    fields = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()
    return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")


with Running(gameframe, "play", "tictactoe", "remote", "human") as host:
    address, code = host.invitation()
    pid = host.process.pid
    usual = resource.prlimit(pid, resource.RLIMIT_NOFILE)
    taken = {int(name) for name in os.listdir(f"/proc/{pid}/fd")}
    first_free = min(set(range(len(taken) + 1)) - taken)

    resource.prlimit(pid, resource.RLIMIT_NOFILE, (first_free, usual[1]))
    name, port = address.split(":")
    with socket.create_connection((name, int(port)), timeout=60) as caller:
        caller.sendall(b"join wrong\n")
        before = seconds_of_work(pid)
        time.sleep(0.6)
        assert seconds_of_work(pid) - before < 0.15, "the listener spins"

        # One descriptor is all that a caller needs.
        resource.prlimit(pid, resource.RLIMIT_NOFILE, (first_free + 1, usual[1]))
        assert caller.recv(100).startswith(b"refused "), host.said()

    resource.prlimit(pid, resource.RLIMIT_NOFILE, usual)
    with Running(gameframe, "join", address, "--code", code) as guest:
        guest.type("quit")
        host.finish("left the game")
