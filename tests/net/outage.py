"""A guest keeps its game through a silent outage, whenever that falls: outage.py GAMEFRAME [SECONDS WAIT]

Each game has two network namespaces of its own, which vanish with this process."""

import os
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager

from running import Running

gameframe = sys.argv[1]
seconds, wait = sys.argv[2:] or ("3.5", "20s")  # at this wait, silence is noticed in two seconds
isolated = "unshare --map-root-user --net --mount"
moments = ["handshake", "hosts_thought", "hosts_move", "guests_thought", "guests_move", "last_move"]


def shell(script):
    subprocess.run(["sh", "-ec", script], check=True, timeout=60)


def connect(name):
    shell(f"""ip netns add {name}.1; ip netns add {name}.2
        ip link add name wire netns {name}.1 type veth peer name wire netns {name}.2
        for end in 1 2; do
            ip -n {name}.$end address add 192.0.2.$end/24 dev wire
            ip -n {name}.$end link set wire up
            ip netns exec {name}.$end nft 'add table ip t; add chain ip t c {{ type filter hook input priority 0; }}'
        done""")


@contextmanager
def outage(name, rules=("drop", "drop")):
    for end, rule in enumerate(rules, 1):
        shell(f"ip netns exec {name}.{end} nft 'add rule ip t c {rule}'")
    yield
    time.sleep(float(seconds))
    shell(f"for end in 1 2; do ip netns exec {name}.$end nft flush chain ip t c; done")


def play(moment):
    @contextmanager
    def during(now, **how):
        if now == moment:
            with outage(moment, **how):
                yield
        else:
            yield

    def start(end, *words):
        return programs.enter_context(Running("ip", "netns", "exec", f"{moment}.{end}", gameframe, *words))

    connect(moment)
    with ExitStack() as programs:
        host = start(1, "play", "tictactoe", "human", f"remote:wait={wait}", "--host", "192.0.2.1")
        address, code = host.invitation()
        host.type("a1")
        # The connection opens, and then the guest hears no text.
        with during("handshake", rules=("accept", "tcp flags psh drop")):
            guest = start(2, "join", address, "--code", code)
            shell(f"until ss -N {moment}.2 -Ht state established | grep -q .; do sleep 0.05; done")
        guest.expect("Your move")
        with during("guests_thought"):
            pass
        if moment == "guests_thought":
            host.expect("has joined", 2)  # though the guest has typed nothing
        with during("guests_move"):
            guest.type("a2")
        host.expect("Your move", 2)
        with during("hosts_thought"):
            if moment == "hosts_thought":
                guest.expect("connection is lost")  # though nothing is sent
        with during("hosts_move"):
            host.type("b1")
        guest.type("b2")
        host.expect("Your move", 3)
        with during("last_move"):
            host.type("c1")
        for program in (guest, host):
            program.finish(r"Seat 1 \(human\) wins\.")
        assert "connection is back" in guest.said(), f"{moment}: the outage was not felt:\n{guest.said()}"


if "GAMEFRAME_ISOLATED" not in os.environ:
    os.environ["GAMEFRAME_ISOLATED"] = "1"
    os.environ["PATH"] += ":/usr/sbin:/sbin"
    trial = "mount -t tmpfs run /run && ip netns add a && ip link add type veth && nft add table ip t"
    if subprocess.run(f"{isolated} sh -c '{trial}'", shell=True).returncode != 0:
        print("Skipped: this needs ip, nft, and leave to make network namespaces.")
        sys.exit(77)
    os.execvp("unshare", [*isolated.split(), sys.executable, "-B", *sys.argv])

shell("mount -t tmpfs run /run; ip netns add first")  # which sets up /run/netns before the threads do
with ThreadPoolExecutor(len(moments)) as games:
    list(games.map(play, moments))
