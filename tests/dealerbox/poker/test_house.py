import re

import msgspec

from dealerbox.games.house_rules import PRESETS
from tests.support.outside import ROOT


def test_the_manuals_table_of_presets_is_what_the_box_plays():
    manual = (ROOT / "docs/games.md").read_text()
    rows = re.findall(r"^\| `(\w+)` \|[^|]+\|(.+)\|$", manual, re.MULTILINE)
    for column, rules in enumerate(PRESETS.values()):
        written = {}
        for switch, cells in rows:
            values = [cell.strip() for cell in cells.split("|")]
            written[switch] = (values[0] if values[column] == "-" else values[column]).lower()
        assert written == {k: str(v).lower() for k, v in msgspec.structs.asdict(rules).items()}
