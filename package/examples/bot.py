"""Heads for the nearest food, and avoids only the next crash."""

import json
import sys

MOVES = {"up": (0, -1), "right": (1, 0), "down": (0, 1), "left": (-1, 0)}


def choose(state):
    head_x, head_y = state["snakes"][state["you"]]["body"][0]
    taken = state["obstacles"] + [cell for snake in state["snakes"] for cell in snake["body"]]

    def cost(move):
        x, y = head_x + MOVES[move][0], head_y + MOVES[move][1]
        if not (0 <= x < state["width"] and 0 <= y < state["height"]) or [x, y] in taken:
            return 9999
        distances = (abs(x - food_x) + abs(y - food_y) for food_x, food_y in state["foods"])
        return min(distances, default=999)

    return min(MOVES, key=cost)


for line in sys.stdin:
    print(choose(json.loads(line)), flush=True)
