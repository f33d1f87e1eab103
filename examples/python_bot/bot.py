"""A UGI bot for 3 x 3 TicTacToe. It wins if it can, blocks if it must, and otherwise plays at random.

    gameframe play tictactoe human engine:cmd="python3 examples/python_bot/bot.py"
"""

import random
import sys

SQUARES = [column + row for row in "123" for column in "abc"]
LINES = [(0, 1, 2), (3, 4, 5), (6, 7, 8), (0, 3, 6), (1, 4, 7), (2, 5, 8), (0, 4, 8), (2, 4, 6)]


def has_line(marks, mark):
    return any(all(marks[square] == mark for square in line) for line in LINES)


def mover(marks):
    return "x" if marks.count("x") == marks.count("o") else "o"


def read_position(words):
    marks = list(words[1].replace("/", "") if words[0] == "fen" else "." * 9)
    for move in words[words.index("moves") + 1 :] if "moves" in words else []:
        marks[SQUARES.index(move)] = mover(marks)
    return marks


def choose(marks):
    free = [square for square in range(9) if marks[square] == "."]
    for mark in "xo" if mover(marks) == "x" else "ox":
        for square in free:
            if has_line(marks[:square] + [mark] + marks[square + 1 :], mark):
                return square
    return random.choice(free)


def answer(query, marks):
    result = "p1win" if has_line(marks, "x") else "p2win" if has_line(marks, "o") else "none" if "." in marks else "draw"
    return str({"result": result, "gameover": result != "none", "p1turn": mover(marks) == "x"}[query]).lower()


position = ["."] * 9
for text in sys.stdin:
    match text.split():
        case ["ugi"]:
            print("id name Example bot\nid author the gameframe maintainers\nugiok", flush=True)
        case ["isready"]:
            print("readyok", flush=True)
        case ["position", *words]:
            position = read_position(words)
        case ["go", *_]:
            print("bestmove", SQUARES[choose(position)], flush=True)
        case ["query", query]:
            print("response", answer(query, position), flush=True)
        case ["quit"]:
            break
