"""The manual's examples run, its links lead somewhere, and its commands and flags exist."""

import re
import shlex

import pytest

from tests.outside import ROOT

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
TEXT = "\n".join(page.read_text() for page in PAGES)
BLOCKS = re.findall(r"^```(\w*)\n(.*?)^```", TEXT, re.DOTALL | re.MULTILINE)
SESSIONS = [
    example.partition("\n")[::2]
    for kind, block in BLOCKS
    if kind == "console"
    for example in re.split(r"^\$ dealerbox ", block, flags=re.MULTILINE)[1:]
]
COMMANDS = {
    line.partition("#")[0].strip()
    for kind, block in BLOCKS
    if kind == "sh"
    for line in block.splitlines()
    if line.startswith("dealerbox ")
} | set(re.findall(r"`(dealerbox [a-z-][^`]*)`", TEXT))


@pytest.mark.parametrize(("command", "output"), SESSIONS)
def test_an_example_prints_what_the_manual_says(dealerbox, command, output):
    assert dealerbox(*shlex.split(command)) == (0, output, "")


@pytest.mark.parametrize("command", sorted(COMMANDS))
def test_a_command_and_its_flags_exist(dealerbox, command):
    words = command.split()[1:]
    status, usage, _ = dealerbox(*words[: not words[0].startswith("-")], "--help")
    assert status == 0
    assert [flag for flag in words if flag.startswith("--") and flag not in usage] == []


def test_the_page_of_commands_lists_every_command_and_flag(dealerbox):
    page = (ROOT / "docs/commands.md").read_text()
    rows = dict(re.findall(r"^\| `dealerbox(?: ([a-z]+)[^`]*)?` \|(.*)", page, re.MULTILINE))
    commands = re.findall(r"^  (\w+)", dealerbox("--help")[1].partition("Commands:")[2], re.M)
    assert set(rows) == {"", *commands}
    for command, row in rows.items():
        flags = re.findall(r"^  (--[\w-]+)", dealerbox(*command.split(), "--help")[1], re.M)
        assert {*re.findall(r"`(--[\w-]+)", row), "--help"} == set(flags), command


def test_the_example_hand_history_replays(dealerbox, tmp_path):
    (example,) = [block for kind, block in BLOCKS if kind == "toml" and "variant" in block]
    (tmp_path / "hand.phh").write_text(example)
    assert "Ann wins 2." in dealerbox("replay", tmp_path / "hand.phh")[1]


def test_the_make_targets_exist():
    targets = re.findall(r"^([\w-]+):", (ROOT / "Makefile").read_text(), re.MULTILINE)
    assert set(re.findall(r"(?:`|^)make ([\w-]+)", TEXT, re.MULTILINE)) <= set(targets)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for file, heading in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text()):
        target = page.parent / file if file else page
        assert target.exists(), file
        if heading:
            titles = re.findall(r"^#+ (.*)", target.read_text(), re.MULTILINE)
            assert heading in [re.sub(r"[^\w -]", "", t).lower().replace(" ", "-") for t in titles]
