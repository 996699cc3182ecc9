"""python-chess reads Vivace's annotated PGN, and replays what its reasons claim."""

import io
import json
import os
import re
import subprocess
from itertools import pairwise
from pathlib import Path

import chess
import chess.pgn

GAMES = Path(os.environ["VIVACE_SHARED"], "data/pgn/lichess-sample.pgn")
POINTS = {"pawn": 1, "knight": 3, "bishop": 3, "rook": 5, "queen": 9}
PIECES = r"(?:a|\d+) (?:pawn|knight|bishop|rook|queen)s?"


def report(form):
    options = ["--game", "1-14", "--nodes", "1000", "-o", "-", "--format", form]
    return subprocess.check_output([os.environ["VIVACE"], "report", GAMES, *options], text=True)


def games(text):
    stream = io.StringIO(text)
    return list(iter(lambda: chess.pgn.read_game(stream), None))


def alternatives(node):
    return [[first.move, *first.mainline_moves()] for first in node.parent.variations[1:]]


def lead(board, side):
    pieces = board.piece_map().values()
    worth = [(POINTS.get(chess.piece_name(piece.piece_type), 0), piece.color) for piece in pieces]
    return sum(points if owner == side else -points for points, owner in worth)


CLAIM = re.compile(
    rf"(wins|wins back|gives up|promotes to|promotion to) {PIECES}"
    rf"((,| and| for| and promotes to| and forces promotion to) {PIECES})*"
)


def claimed(sentence):
    """The pawns' worth of what a sentence says is won, less what is given for it."""
    claim = CLAIM.search(sentence)
    won, _, given = claim[0].partition(" for ")

    def points(text):
        pieces = re.findall(r"(a|\d+) (pawn|knight|bishop|rook|queen)", text)
        return sum(int(count.replace("a", "1")) * POINTS[role] for count, role in pieces)

    return points(won) - points(given) - len(re.findall(PIECES, won.partition("promot")[2]))


def test_annotated_games_keep_their_tags_moves_and_clocks():
    annotated = games(report("pgn"))
    assert len(annotated) == 14
    for ours, theirs in zip(annotated, games(GAMES.read_text())):
        assert not ours.errors and dict(ours.headers) == dict(theirs.headers)
        pairs = [[(node.move, node.clock()) for node in game.mainline()] for game in (ours, theirs)]
        assert pairs[0] == pairs[1]
        for node, original in zip(ours.mainline(), theirs.mainline()):
            assert node.eval() is not None or node.board().is_checkmate()
            lines, kept = alternatives(node), alternatives(original)
            assert lines[: len(kept)] == kept
            if re.search(r"Vivace(\sagrees)?:\s(inaccuracy|mistake|blunder)", node.comment):
                assert lines and len(lines) <= len(kept) + 1
            else:
                assert lines == kept


def exchange(rows, index):
    """A row's position, and those before the captures, checks and answers that led to it."""
    yield chess.Board(rows[index]["fen"])
    if rows[index]["ply"] > 0 and (
        re.search("[x+]", rows[index]["move"]) or chess.Board(rows[index - 1]["fen"]).is_check()
    ):
        yield from exchange(rows, index - 1)


def ends_exchange(before, row):
    """Whether the row's move takes back, and the reply does not take on that square again."""
    moves = [before["move"] or "", row["move"], row["refutation"].split()[0]]
    first, second, third = (re.findall("x(..)", san) for san in moves)
    return bool(first) and first == second != third


def check_claims(rows):
    """Returns how many claims of mate or material the lines bear out, and fails at any other."""
    count = 0
    for index, (before, row) in enumerate(pairwise(rows)):
        for sentence in re.split(r"(?<=[a-z#+\d]\.) ", row["reason"] if row["glyph"] else ""):
            is_mate = re.search(r" (allows|misses) a (back-rank )?mate in", sentence)
            if not is_mate and not CLAIM.search(sentence):
                continue
            is_missed = " misses " in sentence
            board = chess.Board(before["fen"] if is_missed else row["fen"])
            winner = board.turn
            for san in row["better_line" if is_missed else "refutation"].split():
                board.push_san(san)
            if is_mate:
                assert board.is_checkmate() and board.turn != winner, row
            else:
                now = lead(chess.Board(before["fen"]), winner)
                earlier = [lead(position, winner) for position in exchange(rows, index)]
                owed = {max(a - b, 0) for b, a in pairwise(earlier)}
                starts = {now + debt for debt in owed | {0}}
                # A capture that leaves the winner behind must be paid for before anything is won.
                if is_missed and "x" in (before["move"] or "") and earlier[-1] > now:
                    starts = {now} if "wins back" in sentence else starts - {now}
                # A recapture that ends its exchange on level terms has no part in what follows.
                after = lead(chess.Board(row["fen"]), winner)
                if not is_missed and ends_exchange(before, row) and earlier[-1] <= after:
                    starts = {after}
                gain = claimed(sentence.rpartition(" misses ")[2])
                assert lead(board, winner) - gain in starts, row
            count += 1
    return count


def test_every_claim_is_borne_out_by_its_line():
    assert check_claims(json.loads(report("json"))) > 30
