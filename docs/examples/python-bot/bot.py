"""A starter bot that speaks the protocol: it claims squares and never crashes
while it has a safe move. Run it as 'exec:python3 bot.py'."""

import json
import sys

STEPS = [(1, 0), (0, 1), (-1, 0), (0, -1)]  # east, south, west, north
TURNS = {"straight": 0, "right": 1, "left": 3}

print(json.dumps({"protocol": 1}), flush=True)
for line in sys.stdin:
    now = json.loads(line)
    if now["type"] != "move":
        continue
    me, (width, height) = now["me"], now["size"]
    wishes = ["straight", "right", "left"]
    if now["turnleft"][me["id"] - 1] % 4 == 0:
        wishes = ["right", "straight", "left"]
    for turn in wishes:
        dx, dy = STEPS[(me["direction"] + TURNS[turn]) % 4]
        x, y = me["x"] + dx, me["y"] + dy
        if 0 <= x < width and 0 <= y < height and now["bands"][x][y] != me["id"]:
            break
    print(json.dumps({"seq": now["seq"], "turn": turn}), flush=True)
