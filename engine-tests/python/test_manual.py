"""Holds the manual against the files that a release ships with it."""

import re
import subprocess
import tomllib
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
PAGES = [*ROOT.glob("*.md"), *ROOT.glob("docs/**/*.md")]


def packed():
    workflow = (ROOT / ".github/workflows/release.yml").read_text()
    patterns = re.search(r'cp -r (.*) "\$NAME"', workflow)[1].split()
    return {path for pattern in patterns for path in ROOT.glob(pattern)}


def test_every_link_leads_to_a_file_of_the_archive():
    links = [
        (page.parent / target).resolve()
        for page in PAGES
        for target in re.findall(r"\]\((?!http)([^)#]+)", page.read_text())
    ]
    assert links
    in_archive = packed()
    for link in links:
        assert link.exists() and in_archive & {link, *link.parents}, link


def test_the_archive_has_the_files_that_the_commands_name():
    text = "".join(page.read_text() for page in PAGES)
    named = set(re.findall(r"\b(?:contrib|openings|scripts)/[\w/.-]*\w", text))
    assert {"contrib/lichess-bot/config.yml", "openings/balanced.epd"} <= named
    in_archive = packed()
    for path in (ROOT / name for name in named):
        assert path.exists() and in_archive & set(path.parents), path


def test_the_archive_has_the_licence_notices_of_the_dependencies() -> None:
    workflow = (ROOT / ".github/workflows/release.yml").read_text()
    assert 'scripts/licence-notices > "$NAME/' in workflow
    notices = subprocess.check_output([ROOT / "scripts/licence-notices"], text=True)
    crates = dict(re.findall(r"(?ms)^======== (\S+)(.*?)(?=^======== |\Z)", notices))
    manifest = tomllib.loads((ROOT / "Cargo.toml").read_text())
    for table in [manifest, *manifest["target"].values()]:
        assert set(table["dependencies"]) <= set(crates)
    assert "Permission is hereby granted" in crates["clap_builder"]
    assert "Copyright © WHATWG" in crates["encoding_rs"]


def test_the_recipe_for_even_games_is_casual_in_both_directions():
    recipe = re.search(r"```yaml\n(.*?)```", (ROOT / "docs/lichess.md").read_text(), re.DOTALL)[1]
    assert "Match Opponent: true" in recipe
    assert "challenge:\n  modes: [casual]" in recipe
    assert 'matchmaking:\n  challenge_mode: "casual"' in recipe
