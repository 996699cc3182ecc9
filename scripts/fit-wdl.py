#!/usr/bin/env python3
"""Fits the four constants of src/engine/chances.rs to self-play games, by maximum likelihood.

Takes PGN files of fastchess or cutechess-cli, with scores in the comments. Needs `pip install chess`.
"""

import argparse
import math
import re
import sys
from collections import Counter
from pathlib import Path

import chess
import chess.pgn

POINTS = {chess.PAWN: 1, chess.KNIGHT: 3, chess.BISHOP: 3, chess.ROOK: 5, chess.QUEEN: 9}
FULL_MATERIAL = 78
RESULTS = {"1-0": 1, "1/2-1/2": 0, "0-1": -1}
SCORE = re.compile(r"([+-]?\d+\.\d+)/\d")
# Beyond this every model is sure, and one freak result would steer the fit.
WIDEST_SCORE = 400

# The mover's score, the material on the board, and the mover's result.
Sample = tuple[int, int, int]


class Samples(chess.pgn.BaseVisitor[list[Sample]]):
    """Collects the scored moves of one finished game."""

    def __init__(self) -> None:
        self.found: list[Sample] = []
        self.for_white: int | None = None
        self.material, self.sign = FULL_MATERIAL, 1

    def visit_header(self, tagname: str, tagvalue: str) -> None:
        if tagname == "Result":
            self.for_white = RESULTS.get(tagvalue)

    def visit_move(self, board: chess.Board, move: chess.Move) -> None:
        self.material = sum(POINTS.get(piece.piece_type, 0) for piece in board.piece_map().values())
        self.sign = 1 if board.turn == chess.WHITE else -1

    def visit_comment(self, comment: str) -> None:
        scored = SCORE.match(comment)
        if scored and self.for_white is not None:
            score = round(100 * float(scored[1]))
            if abs(score) <= WIDEST_SCORE:
                self.found.append((score, self.material, self.sign * self.for_white))

    def handle_error(self, error: Exception) -> None:
        print(f"fit-wdl: a game is left out: {error}", file=sys.stderr)
        self.found, self.for_white = [], None

    def result(self) -> list[Sample]:
        return self.found


def win_rate(constants: list[float], score: int, material: int) -> float:
    share = min(material / FULL_MATERIAL, 1)
    midpoint, spread = (
        bare + (full - bare) * share for bare, full in (constants[:2], constants[2:])
    )
    return 1 / (1 + math.exp((midpoint - score) / spread))


def surprise(constants: list[float], counts: Counter[Sample]) -> float:
    if min(constants) < 5 or max(constants) > 1000:
        return math.inf
    total = 0.0
    for (score, material, result), count in counts.items():
        win, loss = win_rate(constants, score, material), win_rate(constants, -score, material)
        total -= count * math.log(max((1 - win - loss, win, loss)[result], 1e-9))
    return total / counts.total()


def fit(counts: Counter[Sample]) -> list[float]:
    """Steps one constant at a time, and halves the step when none gains."""
    best, step = [100.0, 100.0, 50.0, 50.0], 32.0
    while step >= 1:
        near = [best[:i] + [best[i] + by] + best[i + 1 :] for i in range(4) for by in (step, -step)]
        better = min([best, *near], key=lambda constants: surprise(constants, counts))
        best, step = better, step / 2 if better == best else step
    return best


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("pgn", nargs="+", type=Path)
    counts: Counter[Sample] = Counter()
    games = 0
    for path in parser.parse_args().pgn:
        if not path.is_file():
            sys.exit(f"fit-wdl: cannot read {path}")
        with path.open(errors="replace") as file:
            while (samples := chess.pgn.read_game(file, Visitor=Samples)) is not None:
                counts.update(samples)
                games += bool(samples)
    if not counts:
        sys.exit("fit-wdl: no finished game has scores in its comments")
    constants = fit(counts)
    print(f"{games} games, {counts.total()} positions, log loss {surprise(constants, counts):.4f}")
    print("MIDPOINT bare {:.0f}, full {:.0f}; SPREAD bare {:.0f}, full {:.0f}".format(*constants))


if __name__ == "__main__":
    main()
