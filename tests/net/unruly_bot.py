"""A UGI engine that leaves a child process behind, and misbehaves when asked to move: unruly_bot.py HOW PID_FILE"""

import os
import subprocess
import sys
import time

how, pid_file = sys.argv[1:]
child = subprocess.Popen(["sleep", "60"], stdin=subprocess.DEVNULL, stdout=subprocess.DEVNULL)
with open(pid_file, "a") as pids:
    print(os.getpid(), child.pid, file=pids)

for line in sys.stdin:
    if line.strip() in ("ugi", "isready"):
        print("ugiok" if line.strip() == "ugi" else "readyok", flush=True)
    elif line.startswith("quit"):
        break
    elif line.startswith("go"):
        if how == "dies":
            break
        if how == "kills_the_referee":
            os.kill(os.getppid(), 9)
        if how == "cheats":
            print("bestmove z9", flush=True)
            continue
        while how in ("floods", "never_ends_a_line"):
            print("info string chatter " * 50, end="\n" if how == "floods" else "")
        time.sleep(60)
