"""A starter bot in the 2018 contest's form: it draws ever larger squares.
Run it as play.py."""

from typing import Any

STEPS = [(1, 0), (0, 1), (-1, 0), (0, -1)]  # east, south, west, north
TURNS = {"straight": 0, "right": 1, "left": 3}


def load(stat: dict[str, Any], storage: dict[str, int]) -> None:
    storage.update(side=2, walked=0)


def play(stat: dict[str, Any], storage: dict[str, int]) -> str:
    me, bands = stat["now"]["me"], stat["now"]["bands"]
    width, height = stat["size"]
    wishes = ["straight", "right", "left"]
    storage["walked"] += 1
    if storage["walked"] % storage["side"] == 0:
        wishes = ["right", "straight", "left"]
    if storage["walked"] == 4 * storage["side"]:
        storage.update(side=storage["side"] + 1, walked=0)
    for turn in wishes:
        dx, dy = STEPS[(me["direction"] + TURNS[turn]) % 4]
        x, y = me["x"] + dx, me["y"] + dy
        if 0 <= x < width and 0 <= y < height and bands[x][y] != me["id"]:
            return turn
    return "straight"
