"""Prints referee vectors for the modern rules, from seeded games that are full of repetition.

Usage: modern_vectors.py 50 > tests/vectors/modern.jsonl
"""

import json
import random
import re
import sys
from collections.abc import Iterator

import pyffish

VARIANT = "janggimodern"
LIMIT = 200
STARTS = [
    "rnba1abnr/4k4/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/4K4/RNBA1ABNR",
    "r2a1k3/4a4/2n1c4/p3p4/9/9/4P3P/2N1C4/4A4/R2K1A3",
    "4k4/r8/9/9/2p6/6P2/9/9/8R/R2K5",
    "3k5/4a4/9/1n7/9/9/7N1/9/4A4/5K3",
]


def ends(move: str) -> list[str]:
    return re.findall(r"[a-i]\d+", move)


def is_pass(move: str) -> bool:
    return len(set(ends(move))) == 1


def repeats(fen: str, moves: list[str], move: str) -> bool:
    return not is_pass(move) and pyffish.is_optional_game_end(VARIANT, fen, [*moves, move])[0]


def allowed(fen: str, moves: list[str]) -> list[str]:
    possible = pyffish.legal_moves(VARIANT, fen, moves)
    # Out of check the pass is left, so this lifts the ban only where it would cause mate.
    return sorted([move for move in possible if not repeats(fen, moves, move)] or possible)


def vectors(seed: int) -> Iterator[dict[str, object]]:
    luck = random.Random(seed)
    fen = f"{luck.choice(STARTS)} {luck.choice('wb')} - - 0 1"
    returning = luck.choice([0.6, 0.8, 0.9])
    moves: list[str] = []
    # At the limit pyffish ends a game for another reason too.
    while len(moves) < min(LIMIT - 2, 20 + seed % 5 * 15):
        possible = pyffish.legal_moves(VARIANT, fen, moves)
        if not possible:
            return
        own = [move for move in moves[-2::-2] if not is_pass(move)]
        back = "".join(reversed(ends(own[0]))) if own else ""
        passes = [move for move in possible if is_pass(move)]
        if passes and moves and not is_pass(moves[-1]) and luck.random() < 0.08:
            move = passes[0]
        elif back in possible and luck.random() < returning:
            move = back
        else:
            move = luck.choice(possible)
        is_refused = repeats(fen, moves, move)
        if luck.random() < (0.3 if is_refused else 0.03):
            expect = {"legal": allowed(fen, moves)}
            yield {"rules": "modern", "fen": fen, "moves": list(moves), "expect": expect}
        moves.append(luck.choice(allowed(fen, moves)) if is_refused else move)


if __name__ == "__main__":
    for number in range(int(sys.argv[1])):
        for vector in vectors(number):
            print(json.dumps(vector, separators=(",", ":")))
