#!/usr/bin/env python3
"""Compares two UCI engines' nodes a second, in turns on the same positions.

Single readings drift, so the figure is the median of the ratios. Needs `pip install chess`.
"""

import argparse
import shutil
import statistics
import subprocess
import sys
from pathlib import Path

import chess
import chess.engine

ROOT = Path(__file__).resolve().parent.parent
POSITIONS = ROOT / "src" / "engine" / "bench.epd"


def start(command: str, threads: int) -> chess.engine.SimpleEngine:
    if shutil.which(command) is None:
        sys.exit(f"speed: cannot find {command}")
    if subprocess.run([ROOT / "scripts" / "check-opponent", command], check=False).returncode:
        sys.exit(1)
    engine = chess.engine.SimpleEngine.popen_uci(command)
    wanted = {"Hash": 16, "Threads": threads, "Use NNUE": False}
    engine.configure({name: value for name, value in wanted.items() if name in engine.options})
    return engine


def speed(engine: chess.engine.SimpleEngine, fen: str, seconds: float) -> float:
    board = chess.Board(fen, chess960=True)
    info = engine.analyse(board, chess.engine.Limit(time=seconds), game=object())
    return info["nodes"] / max(info["time"], 0.001)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("first", nargs="?", default=str(ROOT / "target/release/vivace"))
    parser.add_argument("second", nargs="?", default="stockfish")
    parser.add_argument("--seconds", type=float, default=0.5, help="for each search")
    parser.add_argument("--threads", type=int, default=1, help="of the first engine")
    args = parser.parse_args()

    with start(args.first, args.threads) as first, start(args.second, 1) as second:
        pairs = [
            (speed(first, fen, args.seconds), speed(second, fen, args.seconds))
            for fen in POSITIONS.read_text().splitlines()
        ]
    for name, speeds in zip((args.first, args.second), zip(*pairs, strict=True), strict=True):
        print(f"{statistics.median(speeds):>12,.0f} nodes a second  {name}")
    low, median, high = statistics.quantiles(ours / theirs for ours, theirs in pairs)
    print(f"Median ratio {median:.2f}, quartiles {low:.2f} and {high:.2f}, {len(pairs)} positions")


if __name__ == "__main__":
    main()
