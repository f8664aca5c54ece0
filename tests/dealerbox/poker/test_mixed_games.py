"""A hand of each mixed game, worked out from the game's rules and not by the engine.

Each is chosen so that the game's own rule decides it: the comment says who would win otherwise.
"""

# ruff: noqa: E501 (a hand is easier to check on one line)

import pytest

from dealerbox.games.catalogue import Catalogue
from tests.support.scripted_hands import played_out, winners

# Three flops, then the top and bottom turn cards, then the river.
CHOWAHA = "Ah 7h 2c  9d 9s Kc  3d 4s Jc  Qd 5h  Th"
# The rows are 1-2-3-10-13, 4-5-6-11-14 and 7-8-9-12-15.
OKLAHOMA = "As Ad 9c  Kh 8h 2h  7c 6d 4s  Ac Js Qd"

# fmt: off
HANDS = [
    # The game, the hands, the board, any choices, and who wins what.
    # A straight and a flush are no fault.
    ("ace-to-5-triple-draw", ["As 2s 3s 4s 5s", "6c 4d 3h 2c Ad"], "", "", "Ann: 5-4-3-2-A"),
    ("five-card-triple-draw", ["As 2s 3s 4s 5d", "Kc Kd Kh 2c Ad"], "", "", "Ann: a five-high straight"),
    # The joker is the lowest rank that Ann lacks.
    ("california-lowball", ["Jk Ac 2d 4h 7s", "7c 5d 3h 2c Ad"], "", "", "Ann: 7-4-3-2-A"),
    ("badacey", ["As 2s 3s 4s 5s", "Kd Qc Jh 9s 9d"], "", "", "Ann low: 5-4-3-2-A; Ben badugi: a K-Q-J-9 badugi"),
    # Ann's ace is high in both halves.
    ("badeucy", ["Ac 2d 3h 4s Kc", "2c 3d 5h 9s Qc"], "", "", "Ben low: Q-9-5-3-2; Ben badugi: a 9-5-3-2 badugi"),
    # Fives are not enough for high, and nobody has a low, so the best high hand takes it anyway.
    ("archie", ["5c 5d Kh 9s 2c", "Ac Kd Qh Js 9d"], "", "", "Ann best hand: a pair of fives"),
    ("archie", ["5c 5d Kh 9s 2c", "8c 7d 4h 3s 2d"], "", "", "Ben low: 8-7-4-3-2"),
    ("korean", ["2c 2d 3h 4s 5c", "Kc Qd Jh 9s 8d"], "", "", "Ann high: a pair of deuces; Ben low: K-Q-J-9-8"),
    # A straight does not qualify, and counts against a low.
    ("duck-flush", ["7h 6c 5h 4s 3d", "9c 7d 5s 3c 2d"], "", "", "Ben: 9-7-5-3-2"),
    ("duck-flush", ["Jh 9h 5h 4h 3h", "7c 5d 4s 3c 2d"], "", "", "Ann: a jack-high flush"),
    ("madison", ["4c 4d 4h 3s 3c", "5c 4s 3h 2d Ad"], "", "", "Ann: 4-4-4-3-3"),
    # At ace-to-five, Ann's wheel would win both of these.
    ("deuce-to-seven-razz", ["Ac 2d 3h/4s 5c Kd Kh", "2c 3d 6h/8s 9c Qd Qh"], "", "", "Ben: 9-8-6-3-2"),
    ("london-lowball", ["Ac 2d 3h/4s 5c Kd Kh", "Ad 3d 6h/8s 9c Qd Qh"], "", "", "Ben: 9-8-6-3-A"),
    ("razzdugi", ["Ac 2c 3c/4c 5c Kd Kc", "2d 3h 6s/8c 9c Qd Qh"], "", "", "Ann low: 5-4-3-2-A; Ben badugi: an 8-6-3-2 badugi"),
    # Ann has no jack, queen or king.
    ("action-razz", ["Ac 2d 3h/4s 5c 6d 7h", "2c 3d 6h/8s 9c Td Kh"], "", "", "Ben: 9-8-6-3-2"),
    ("action-razz", ["Ac 2d 3h/4s 5c 6d 7h", "2c 3d 6h/8s 9c Td Th"], "", "", "Ann: 5-4-3-2-A"),
    ("action-razzdugi", ["Ac 2d 3h/4s 5c 6d 7h", "2c 3d 6h/8s 9c Td Kh"], "", "", "Ben low: 9-8-6-3-2; Ann badugi: a 4-3-2-A badugi"),
    ("stud-high-low-no-qualifier", ["Kc Kd Qh/Qs Jc Jd 9h", "2c 3d 6h/Ts Js Qd Kh"], "", "", "Ann high: kings and queens; Ben low: J-10-6-3-2"),
    ("super-stud", ["Ac Ad 3h/4s 9c Kd Jh", "2c 2d 6h/6s 9d Qd Th"], "", "", "Ben: sixes and deuces"),
    ("mississippi-stud", ["Ac Ad/3h 4s 9c Kd Ah", "2c 2d/6h 6s 9d Qd Th"], "", "", "Ann: three aces"),
    # Ann gives up the 4s, her first up card, and fills her flush. Ben stands.
    ("stud-with-a-paid-replacement", ["Ah 9h 3c/4s 2h 7h Kd Jh", "Qc Qd Qs/6s 9d 8c Tc"], "", "swap-up-1", "Ann: an ace-high flush"),
    ("kings-and-little-ones", ["3c 9d Ah/3h Kd 7s Jc", "2c 2d Qs/6s 9h 8c Qc"], "", "", "Ann: four aces"),
    # One hole card makes Ann's low.
    ("texas-holdem-high-low-eight-or-better", ["Ac Kd", "Qc Qd"], "3h 4d 7c 8s Qh", "", "Ben high: three queens; Ann low: 8-7-4-3-A"),
    ("crazy-pineapple-high-low", ["Ac Kd", "Qc Qd"], "3h 4d 7c 9s Qh", "", "Ben high: three queens"),
    # One heart is a flush only where one hole card may play.
    ("greek-holdem", ["Ah 4c", "9c 8d"], "2h 6h 9h Jh Kc", "", "Ben: a pair of nines"),
    ("irish", ["Ah 4c", "9c 8d"], "2h 6h 9h Jh Kc", "", "Ann: an ace-high flush"),
    ("atomic-pineapple", ["Ah 4c", "9c 8d"], "2h 6h 9h Jh Kc", "", "Ann: an ace-high flush"),
    # Ann's flush would take all three of her cards, as would her low in the next.
    ("lazy-pineapple-high-only", ["Ah Qh 4h", "9c 8d 3s"], "2h 6h 9s Jd Kc", "", "Ben: a pair of nines"),
    ("lazy-pineapple-high-low-eight-or-better", ["Ah 3c 4h", "9c 8d Ts"], "2h 6d 9s Jd Kc", "", "Ben high: a pair of nines"),
    ("rio-bravo", ["Ah Qh 4h", "9c 8d 3s"], "2h 6h 9s Jd Kc", "", "Ann: an ace-high flush"),
    # Ann must play her king, which spoils her flush and her low. Ben plays four board cards.
    ("scrotum", ["Ah 3h Kc", "8s"], "2h 6h 7h 4d Qc", "", "Ann high: ace high; Ben low: 8-7-6-4-2"),
    ("wonky-donkey", ["Ah 4c", "9c 8d"], "2h 6h 9s Jh Kh", "", "Ann: an ace-high flush"),
    ("wonky-donkey", ["As 4c Qd Td", "9c 9d Kd Kc"], "2s 6s 9h 3s Js", "", "Ben high: three nines; Ann low: 6-4-3-2-A"),
    ("big-o", ["Ah 9c 9d Tc 4c", "Kd Qd Jc Js Ts"], "3h 6h 8h Kh Qc", "", "Ben high: kings and queens; Ann low: 8-6-4-3-A"),
    ("five-card-omaha", ["Kh 9d 8c 4d 3h", "Qd Jc 5h 4s 3s"], "Ks Kd 7s 7c 2s", "", "Ben: a king-high flush"),
    ("courchevel", ["9h 9d Qc Jc 6s", "Ac 4d Td 8s 7h"], "9s Kd 4c 4h 2d", "", "Ann: nines full of fours"),
    ("short-deck-omaha", ["9c 9d Qs Js", "Qh Th 8c 8d"], "Kh 9h 6h Kd 7c", "", "Ben: a king-high flush"),
    ("two-or-five-omaha-8-or-better", ["Ks Js 9s 4s 2s", "Qc Qh Td Tc Jd"], "3d 6h 8c Qd Ah", "", "Ann high: a king-high flush; Ann low: 6-4-3-2-A"),
    ("binglaha", ["Ac 2d Kh Js", "Qc Qd 9h 9s"], "3h 4d 7c Ts Qh", "split", "Ben high: three queens; Ann low: 7-4-3-2-A"),
    ("binglaha", ["Ac 2d Kh Js", "Qc Qd 9h 9s"], "3h 4d 7c 8s Qh", "high-only", "Ben: three queens"),
    ("omaha-x-or-better", ["Ac 2d Kh Ks", "Qc Qd 9h 9s"], "3h 4d Tc Qs Qh", "ten", "Ben high: four queens; Ann low: 10-4-3-2-A"),
    ("omaha-x-or-better", ["Ac 2d Kh Ks", "Qc Qd 9h 9s"], "3h 4d Tc Qs Qh", "nine", "Ben high: four queens"),
    # The first card is turned down, and Ann's flush with it.
    ("crayfish", ["Ah Qh 4c 5d", "Kd Ks 3c 8s"], "2h 6h 9h Jd Tc", "first-1 second-6", "Ben: a pair of kings"),
    ("crayfish", ["Ah Qh 4c 5d", "Kd Ks 3c 8s"], "2h 6h 9h Jd Tc", "first-4 second-5", "Ann: an ace-high flush"),
    # The board is no help to the first half.
    ("dramaha", ["9c 9d 4s 4c 2c", "Ah Kh Qc 7d 3s"], "5h 8h Jh Td 2d", "", "Ann draw: nines and fours; Ben Omaha: an ace-high flush"),
    ("triple-draw-dramaha", ["9c 9d 4s 4c 2c", "Ah Kh Qc 7d 3s"], "5h 8h Jh Td 2d", "", "Ann draw: nines and fours; Ben Omaha: an ace-high flush"),
    ("dramadugi", ["9c Td 4s 3h 3c", "Ah Kh 2c 7d 3d"], "5h 8h Jh 6s 2s", "", "Ben Omaha: an ace-high flush; Ann badugi: a 10-9-4-3 badugi"),
    ("dramaha-49", ["9c 9d 4s 4c 2c", "Ah Kh Qc 7d 3s"], "5h 8h Jh Td 2d", "", "Ann points: 28 points; Ben Omaha: an ace-high flush"),
    ("dramaha-zero", ["9c 9d 4s 4c 2c", "Ah Kh Qc 7d 3s"], "5h 8h Jh Td 2d", "", "Ben points: 11 points; Ben Omaha: an ace-high flush"),
    # Both reach 21: Ann with 9, 8 and 4, and Ben with 10, 10, the ace and two cards worth nothing.
    ("dramaha-21", ["9c 9d 8s 4c 7c", "Ah Kh Qc Tc Ts"], "5h 8h Jh 3d 2d", "", "Ben points: 21 points from 5 cards; Ben Omaha: an ace-high flush"),
    # Ann has a flush on the top flop and the river, and Ben a full house on the middle flop.
    ("chowaha", ["Kh 3h", "Kd Ks"], CHOWAHA, "", "Ben: kings full of nines"),
    # Ann's wheel would need the ace and deuce on top, and the five of the bottom turn.
    ("chowaha", ["3c 4c", "Qs 6d"], CHOWAHA, "", "Ben: queens and nines"),
    ("four-card-chowaha", ["6c 8c Js Jd", "Kd Ks Qc Qs"], CHOWAHA, "", "Ben high: kings full of nines; Ann low: 8-6-5-4-3"),
    ("bidirectional-chowaha", ["6c 8c Js Jd", "Kd Ks Qc Qs"], CHOWAHA, "across", "Ben high: kings full of nines; Ann low: 8-6-5-4-3"),
    # The columns are Ah 9d 3d, 7h 9s 4s and 2c Kc Jc. The middle one makes Ann a ten-high straight
    # and an eight low, and the last gives her a flush, over Ben's three kings.
    ("bidirectional-chowaha", ["6c 8c Js Jd", "Ks Kh 2d Qs"], CHOWAHA, "down", "Ann high: a king-high flush; Ann low: 8-7-6-5-4"),
    # Dealt by columns. The four hearts lie in the top row, so only one plays: Ann has no flush.
    ("murder", ["Ah Kh Jd Qd", "Js 7d 2c 3d"], "9h 4s 7c  Th Qc 9d  6h 9s Td  5h 8d Ks", "", "Ann high: an ace-high straight; Ben low: 7-5-4-3-2"),
    # The top row has the lowest river, which takes Ann's four aces away.
    ("oklahoma", ["Ah Kd 3c 2d", "Qh 9h Tc Td"], OKLAHOMA + " 3s 9d Ks", "", "Ben high: a king-high flush; Ann low: 7-6-4-2-A"),
    # Rivers that are all alike take nothing away.
    ("oklahoma", ["Ah Kd 3c 2d", "Qh 9h Tc Td"], OKLAHOMA + " 5s 5d 5c", "", "Ann high: four aces; Ann low: 6-5-4-2-A"),
    # Ben has an ace-high straight on the bottom board, and Ann a six-high one on the top.
    ("reno-straight", ["4c 5d Kh Qh Qd", "Js Ts 9h 9d 8c"], "Kc 8s 2d  Ad Kd Qs  3h 7c  6s 3c", "", "Ben high: an ace-high straight; Ann low straight: a six-high straight"),
    ("double-board-omaha-bomb-pot", ["4c 5d 9c Tc", "Js Ts 9h 9d"], "Kc 8s 2d  Ad Kd Qs  3h 7c  6s 7h", "", "Ann top board: a six-high straight; Ben bottom board: an ace-high straight"),
    ("indian-poker", ["Kd", "As", "2c"], "", "", "Ben: ace high"),
    # Half a point under beats half a point over. Cy takes two cards, and Ann and Ben none.
    ("7-27", ["7c/Kd", "6c/Qd", "Ac/9h 5s 2d"], "", "decline decline take-up decline decline take-up", "Ben low: 6½ points; Cy high: 27 points"),
    ("7-27", ["Ac/Ad 5s", "7c/Td"], "", "take-up", "Ann low: 7 points; Ann high: 27 points"),
    # Ann leads with a king. Ben passes it with a pair of fives, and Ann with a wild nine. Ben's
    # four earns him an eighth card, but he never beats her kings.
    ("night-baseball", ["/Kd 9c", "/5c 5d 4h 2s 7h Jd Qs Tc"], "", "", "Ann"),
]
# fmt: on


@pytest.mark.parametrize(("key", "hands", "board", "choices", "expected"), HANDS)
def test_a_hand_worked_out_from_the_rules(key, hands, board, choices, expected):
    assert winners(played_out(key, hands, board, choices)) == expected


@pytest.mark.parametrize(
    ("name", "title"),
    [
        ("texas-holdem", "Hold'em"),
        ("texas holdem", "Hold'em"),
        ("Texas Hold 'em", "Hold'em"),
        ("7 card stud", "Seven-card stud"),
        ("5-card draw", "Five-card draw"),
        ("plo8", "Omaha eight or better"),
        ("Omaha Hi/Lo", "Omaha eight or better"),
        ("stud/8", "Stud eight or better"),
        ("2-7 triple draw", "Deuce-to-seven triple draw"),
        ("7/27", "7/27"),
        ("Lazy Pineapple", "Lazy Pineapple"),
        ("deuce-to-seven-lowball", "Deuce-to-seven single draw"),
        ("omaha-high-only", "Omaha"),
        ("omaha-high-low-eight-or-better", "Omaha eight or better"),
        ("short-deck-texas-holdem", "Short deck"),
        ("stud-high-low-eight-or-better", "Stud eight or better"),
    ],
)
def test_a_game_is_known_by_its_other_names(name, title):
    assert Catalogue().game(name).name == title
