"""A line of the screen, respelt so that a speech synthesiser says it as a dealer would.

Left alone, espeak-ng reads "$4.50" as "dollar four point five zero", "20/40" with a "slash" and
"8-5-3-2-A" with a "dash" between the cards.
"""

import re

from dealerbox.cards import JOKER, RANK_NAMES, card_name
from dealerbox.hand.announcement import Announcement
from dealerbox.money import Currency

# One of the major unit, several, one of the minor unit, several.
_UNITS = {
    "$": ("dollar", "dollars", "cent", "cents"),
    "£": ("pound", "pounds", "penny", "pence"),
    "€": ("euro", "euros", "cent", "cents"),
    "¥": ("yen", "yen", "sen", "sen"),
    "₹": ("rupee", "rupees", "paisa", "paise"),
}
_SOUNDS = {"antes": "anteez", "rebuys": "ree-buys", "badugi": "badoogy"}

_STAKES = re.compile(r"(?<=\d)/(?=\D{0,3}\d)")
_RANKS = re.compile(r"(?<![\w-])(?:10|[2-9JQKA])(?:-(?:10|[2-9JQKA]))+(?![\w-])")
_CARD = re.compile(rf"(?<=[\w,] )(?:the )?\b([2-9TJQKA][cdhs]|{JOKER})\b")
_WORD = re.compile(rf"\b({'|'.join(_SOUNDS)})\b", re.IGNORECASE)


def spoken(announcement: Announcement, currency: Currency) -> str:
    text = _STAKES.sub(", ", announcement.text)
    if currency.symbol in _UNITS:
        # The longest first, because "$4" is also how "$4.50" begins.
        amounts = {abs(amount) for amount in announcement.amounts}
        for amount in sorted(amounts, key=lambda each: -len(currency.text(each))):
            text = text.replace(currency.text(amount), _money(amount, currency))
    text = _RANKS.sub(_ranks, text)
    text = _CARD.sub(lambda card: card_name(card[1]), text)
    return _WORD.sub(lambda word: _SOUNDS[word[0].lower()], text)


def _money(amount: int, currency: Currency) -> str:
    one, several, one_minor, several_minor = _UNITS[currency.symbol]
    whole, part = divmod(amount, 10**currency.decimals)
    if part and currency.decimals != 2:  # the fraction is not a number of cents
        return f"{currency.decimal(amount)} {several}"
    major = f"{whole:,} {one if whole == 1 else several}"
    minor = f"{part} {one_minor if part == 1 else several_minor}"
    if not part:
        return major
    if not whole:
        return minor
    return f"{major} {part}" if part >= 10 else f"{major} and {minor}"


def _ranks(found: re.Match[str]) -> str:
    return " ".join(RANK_NAMES[rank] for rank in found[0].replace("10", "T").split("-"))
