"""Plays the engine against itself under each variant's name, with pyffish as the referee.

Usage: games.py JANGGI-CLI
"""

import bisect
import random
import subprocess
import sys

import pyffish

from modern_vectors import LIMIT, allowed, repeats

VARIANTS = ["janggi", "janggitraditional", "janggimodern", "janggicasual"]
GAMES = 100
# Past the modern rules' limit, which pyffish does not have.
LONGEST = LIMIT + 10
# All but the first make the generals meet early: before any capture, or on a thin board.
STARTS = [
    "rnba1abnr/4k4/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/4K4/RNBA1ABNR w",
    "rnba1abnr/4k4/1c5c1/p1pp2p1p/9/9/P1PP2P1P/1C5C1/4K4/RNBA1ABNR w",
    "3aka3/9/9/2p6/9/9/6P2/R8/4K4/3A5 w",
    "r2a1k3/9/2n1c4/p8/9/9/8P/2N1C4/9/R2K1A3 b",
]


def play(engine: "subprocess.Popen[str]", variant: str, seed: int) -> tuple[str, list[str]]:
    assert engine.stdin and engine.stdout
    luck = random.Random(seed)
    fen = f"{STARTS[seed % len(STARTS)]} - - 0 1"
    moves: list[str] = []
    for _ in range(luck.randrange(5)):
        possible = pyffish.legal_moves(variant, fen, moves)
        moves += luck.sample(possible, min(1, len(possible)))
    print(f"setoption name UCI_Variant value {variant}\nucinewgame", file=engine.stdin)
    while len(moves) < LONGEST:
        go = f"position fen {fen} moves {' '.join(moves)}\ngo nodes {luck.choice([30, 300])}"
        print(go, file=engine.stdin, flush=True)
        best = next(line for line in engine.stdout if line.startswith("bestmove")).split()[1]
        moves.append(best)
        if best == "(none)":
            break
    return fen, moves


def fault(variant: str, fen: str, moves: list[str]) -> str | None:
    def is_refused(count: int) -> bool:
        try:
            pyffish.get_fen(variant, fen, moves[: count + 1])
        except (ValueError, SystemError):  # It raises the first by way of the second.
            return True
        return False

    accepted = bisect.bisect(range(len(moves)), False, key=is_refused)
    # pyffish may have ended the game where our rules go on, and then the rest was never played.
    if accepted < len(moves) and pyffish.legal_moves(variant, fen, moves[:accepted]):
        return f"{variant}: {moves[accepted]} is refused in {fen} after {moves[:accepted]}"
    # Under the modern rules it lets a repeating move be made, and then ends the game.
    for index, move in enumerate(moves[:accepted] if variant == "janggimodern" else []):
        is_suspect = move in moves[:index] and index < LIMIT - 1
        if (
            is_suspect
            and repeats(fen, moves[:index], move)
            and move not in allowed(fen, moves[:index])
        ):
            return f"{variant}: {move} repeats in {fen} after {moves[:index]}"
    return None


def main(program: str) -> int:
    pipe = subprocess.PIPE
    with subprocess.Popen([program], stdin=pipe, stdout=pipe, text=True) as engine:
        faults = []
        for variant in VARIANTS:
            games = [play(engine, variant, seed) for seed in range(GAMES)]
            found = [it for game in games if (it := fault(variant, *game))]
            count = sum(len(moves) for _, moves in games)
            print(f"{variant}: {GAMES} games, {count} moves, {len(found)} refused")
            faults += found
    print(*faults[:5], sep="\n", file=sys.stderr)
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1]))
