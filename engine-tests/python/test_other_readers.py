"""python-chess, chess.js and pgn-extract read annotated games, and agree on what is in them."""

import io
import json
import os
import re
import subprocess
from pathlib import Path

import chess.pgn
import pytest

SHARED = Path(os.environ["VIVACE_SHARED"])
AWKWARD = """{Before the tags}
[white "Réti"]
[Annotator "A"]
[Annotator "B"]
[Variant "Odds Chess"]
[Result "½-½"]

1. e4 += {One.} {Two.

%s} ({Or} $142 1. d4 d5 (1... Sf6 N) 2. Ke3) $1 {Late.} e5 2. Dh5 Sc6 3. Lc4 Sf6? 4. d3 *

{After the result}
""" % ("[%cal Rh5f7] 100 % sure; " * 12)
SOURCES = {
    "lichess": ((SHARED / "data/pgn/lichess-sample.pgn").read_bytes(), 47),
    "chessbase": ((SHARED / "data/pgn/chessbase-empty-line.pgn").read_bytes(), 1),
    "match": ((SHARED / "data/pgn/kasparov-deep-blue-1997.pgn").read_bytes(), 6),
    "released": ((SHARED / "released/annotated.pgn").read_bytes(), 1),
    "set up": ((SHARED / "annotation/unmarked-losing-move.pgn").read_bytes(), 1),
    "awkward": (AWKWARD.encode(), 1),
}


def read_games(text):
    stream = io.StringIO(text)
    return list(iter(lambda: chess.pgn.read_game(stream), None))


def sans(game):
    return [node.san() for node in game.mainline()]


def tree(node):
    """Every move, glyph and word from a node on."""
    notes = sorted(node.nags), node.starting_comment.split(), node.comment.split()
    return node.move, notes, [tree(child) for child in node.variations]


@pytest.fixture(scope="module", params=SOURCES)
def annotated(request):
    """The text that Vivace writes, and its games as python-chess reads them."""
    source, count = SOURCES[request.param]
    options = ["-", "--nodes", "300", "-o", "-", "--format", "pgn"]
    text = subprocess.check_output(
        [os.environ["VIVACE"], "report", *options], input=source
    ).decode()
    games = read_games(text)
    assert len(games) == count and "[%eval" in text
    return text, games


def test_python_chess_finds_no_error(annotated):
    assert [game.errors for game in annotated[1] if game.errors] == []


def test_chess_js_reads_the_same_moves_and_comments(annotated):
    text, games = annotated
    script = Path(__file__).with_name("read_with_chess_js.js")
    each_game = json.dumps(re.split(r"\n\n(?=\[Event )", text))
    theirs = json.loads(subprocess.check_output(["node", script], input=each_game, text=True))
    assert [game["moves"] for game in theirs] == [sans(game) for game in games]
    for read, game in zip(theirs, games):
        comments = [node.comment.split() for node in [game, *game.mainline()] if node.comment]
        assert [comment.split() for comment in read["comments"]] == comments


def test_pgn_extract_passes_everything_on_without_complaint(annotated):
    text, games = annotated
    done = subprocess.run(
        ["pgn-extract", "--quiet", "-s"], input=text, capture_output=True, text=True, check=True
    )
    assert done.stderr == ""
    # It puts an empty line after an opening comment, where python-chess would end the game.
    theirs = read_games(done.stdout.replace("}\n\n", "}\n"))
    assert [tree(game) for game in theirs] == [tree(game) for game in games]
