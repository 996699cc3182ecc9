#!/usr/bin/env python3
"""Measures how soon an engine answers, and how much memory it holds. Needs Linux."""

import argparse
import statistics
import subprocess
import sys
import time
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
POSITIONS = (ROOT / "src" / "engine" / "bench.epd").read_text().splitlines()


class Engine:
    def __init__(self, command: str) -> None:
        try:
            self.process = subprocess.Popen(
                [command], stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True, bufsize=1
            )
        except OSError as error:
            sys.exit(f"footprint: cannot start {command}: {error.strerror}")

    def send(self, line: str) -> None:
        print(line, file=self.process.stdin)

    def ask(self, line: str, answer: str) -> str:
        self.send(line)
        for received in self.process.stdout or []:
            if received.startswith(answer):
                return received
        sys.exit(f"footprint: the engine ended without {answer}")

    def megabytes(self, field: str = "VmRSS") -> float:
        status = Path(f"/proc/{self.process.pid}/status").read_text()
        return int(status.split(f"{field}:")[1].split()[0]) / 1024

    def quit(self) -> None:
        self.send("quit")
        self.process.wait()


def summary(seconds: list[float]) -> str:
    return f"median {1000 * statistics.median(seconds):.1f} ms, most {1000 * max(seconds):.1f} ms"


def latency(command: str) -> None:
    starts, stops = [], []
    for fen in POSITIONS:
        began = time.perf_counter()
        engine = Engine(command)
        engine.ask("uci", "uciok")
        starts.append(time.perf_counter() - began)
        engine.ask("setoption name UCI_Chess960 value true\nisready", "readyok")
        engine.send(f"position fen {fen}\ngo infinite")
        time.sleep(0.2)
        began = time.perf_counter()
        engine.ask("stop", "bestmove")
        stops.append(time.perf_counter() - began)
        engine.quit()
    print(f"Start to uciok: {summary(starts)}\nstop to bestmove: {summary(stops)}")


def long_search(engine: Engine) -> None:
    engine.send("position startpos\ngo infinite")
    for minute in range(1, 11):
        time.sleep(60)
        engine.ask("isready", "readyok")
        print(f"Minute {minute}: {engine.megabytes():.1f} MB", flush=True)
    engine.ask("stop", "bestmove")


def many_games(engine: Engine) -> None:
    engine.send("setoption name UCI_Chess960 value true")
    for game in range(1, 1001):
        engine.send("ucinewgame")
        line = f"position fen {POSITIONS[game % len(POSITIONS)]} moves"
        for _ in range(120):
            move = engine.ask(f"{line}\ngo nodes {100 + game // len(POSITIONS)}", "bestmove")
            if move.split()[1] in ("0000", "(none)"):
                break
            line += f" {move.split()[1]}"
        if game % 100 == 0:
            print(f"Game {game}: {engine.megabytes():.1f} MB", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("what", choices=["latency", "search", "games"])
    parser.add_argument("engine", nargs="?", default=str(ROOT / "target/release/vivace"))
    args = parser.parse_args()
    if args.what == "latency":
        latency(args.engine)
        return
    engine = Engine(args.engine)
    engine.ask("uci", "uciok")
    engine.send("setoption name Hash value 16")
    (long_search if args.what == "search" else many_games)(engine)
    print(f"Peak: {engine.megabytes('VmHWM'):.1f} MB")
    engine.quit()


if __name__ == "__main__":
    main()
