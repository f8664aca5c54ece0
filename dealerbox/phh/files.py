"""A PHH file is TOML: one hand, or many under headers. They are told apart by content."""

import tomllib
from decimal import Decimal
from pathlib import Path
from typing import Any, TypeAlias

from dealerbox.refusal import Refusal

Fields: TypeAlias = dict[str, Any]

MOST_BYTES = 200_000_000


def read_hands(path: Path) -> list[tuple[str, Fields]]:
    """Each hand's name and fields. Amounts never pass through a float."""
    try:
        if path.stat().st_size > MOST_BYTES:
            raise Refusal(f"{path}: a hand history may have at most {MOST_BYTES:,} bytes.")
        document = tomllib.loads(path.read_text(encoding="utf-8-sig"), parse_float=Decimal)
    except OSError as error:
        raise Refusal(f"{path}: {error.strerror}.") from None
    except UnicodeDecodeError:
        raise Refusal(f"{path}: this is not UTF-8 text. Save it again as UTF-8.") from None
    except (ValueError, RecursionError) as error:
        raise Refusal(f"{path}: this is not valid TOML: {error}.") from None
    if "variant" in document or "actions" in document:
        return [(path.stem, document)]
    hands = [(name, fields) for name, fields in document.items() if isinstance(fields, dict)]
    if not hands:
        raise Refusal(f"{path}: there is no hand in it. A hand needs `variant` and `actions`.")
    return hands
