"""What else people call the library's games."""

import re

# Each is listed by `dealerbox games`, beside the game's own key.
OTHER_KEYS = {
    "texas-holdem": "holdem",
    "short-deck-texas-holdem": "short-deck",
    "omaha-high-only": "omaha",
    "omaha-high-low-eight-or-better": "omaha-eight",
    "stud-high-low-eight-or-better": "stud-eight",
    "deuce-to-seven-lowball": "deuce-to-seven-single-draw",
}

# Shorthand. Spaces, digits and "hi-lo" need no entries of their own: see `loosely`.
_SHORTHAND = {
    "holdem": "texas, nlh, nlhe, lhe, no limit holdem, limit holdem, no limit texas holdem",
    "short-deck": "short deck holdem, six plus, six plus holdem",
    "omaha": "plo, plo4, pot limit omaha, omaha high",
    "omaha-eight": "plo8, lo8, o8, omaha high low, omaha high low 8, pl omaha 8, plo high low",
    "five-card-omaha": "plo5, 5 card plo",
    "big-o": "5 card omaha high low",
    "seven-card-stud": "stud, 7 stud, stud high",
    "stud-eight": "stud high low, stud high low 8, 7 card stud high low, 7 card stud 8",
    "five-card-draw": "draw, draw poker, 5 draw",
    "deuce-to-seven-single-draw": "2-7 single draw, 2-7 lowball, kansas city lowball",
    "deuce-to-seven-triple-draw": "2-7 triple draw, triple draw",
    "deuce-to-seven-razz": "2-7 razz",
    "ace-to-5-triple-draw": "a-5 triple draw",
    "lazy-pineapple-high-only": "tahoe",
    "dramaha": "drawmaha",
    "double-board-omaha-bomb-pot": "double board omaha",
    "stud-with-a-paid-replacement": "paid replacement, stud paid replacement",
    "7-27": "seven twenty seven",
    "indian-poker": "blind mans bluff",
    "night-baseball": "midnight baseball, no peek baseball",
    "pai-gow-poker": "pai gow",
    "high-chicago": "chicago",
    "iron-cross": "criss cross",
}

_SAME = {"hi": "high", "lo": "low", "hilo": "highlow", "deuce": "2", "two": "2", "three": "3"} | {
    word: str(number) for number, word in enumerate(("four", "five", "six", "seven", "eight"), 4)
}


def loosely(key: str) -> str:
    """One spelling for the many ways to write a name: "7 card stud" is "seven-card-stud"."""
    words = re.split("[- ]", key.removesuffix("-or-better"))
    return "".join(_SAME.get(word, word) for word in words)


def known_as() -> dict[str, str]:
    """The key of the game that each other name means, by the name's loose spelling."""
    names = {name: key for key, names in _SHORTHAND.items() for name in names.split(", ")}
    return {loosely(name): key for name, key in (names | OTHER_KEYS).items()}


def other_names_of(key: str) -> list[str]:
    names = [other for other, meant in OTHER_KEYS.items() if meant == key]
    return names + _SHORTHAND[key].split(", ") if key in _SHORTHAND else names
