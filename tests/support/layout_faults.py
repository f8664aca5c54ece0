"""What counts as a fault in a drawn screen."""

from itertools import combinations

SLACK = 0.75  # rounding to whole pixels
LEAST_TARGET = 48


def overlap(a, b):
    across = min(a.right, b.right) - max(a.x, b.x)
    down = min(a.bottom, b.bottom) - max(a.y, b.y)
    return across > SLACK and down > SLACK


def inside(inner, outer):
    room = outer.inset(-SLACK)
    return room.x <= inner.x <= inner.right <= room.right and (
        room.y <= inner.y <= inner.bottom <= room.bottom
    )


def faults(pen):
    found = [f"{each.text!r} is clipped" for each in pen.legends if each.clipped]
    found += [
        f"{target.name!r} is only {target.box.w:.0f} by {target.box.h:.0f}"
        for target in pen.targets
        if min(target.box.w, target.box.h) < LEAST_TARGET - 0.01
    ]
    legends = [(each.text, each.box) for each in pen.legends]
    targets = [(each.name, each.box) for each in pen.targets]
    found += [
        f"{name!r} is off the screen"
        for name, box in legends + targets
        if not inside(box, pen.screen)
    ]
    for kind in (legends, targets):
        found += [
            f"{one!r} overlaps {other!r}"
            for (one, a), (other, b) in combinations(kind, 2)
            if overlap(a, b)
        ]
    # A seat's target is only the part of its plate that the fold button leaves.
    seats = [each.box for each in pen.targets if each.detail == "seat"]
    found += [
        f"{text!r} runs over the edge of {name!r}"
        for text, a in legends
        for name, b in targets
        if overlap(a, b) and not inside(a, b) and not any(overlap(b.inset(-2), s) for s in seats)
    ]
    return found
