"""Prints in every function and in every way, and fails on its third move."""

import os
from typing import Any


def load(stat: dict[str, Any], storage: dict[str, Any]) -> None:
    print("loading")


def play(stat: dict[str, Any], storage: dict[str, Any]) -> str:
    move = len(stat["log"])
    os.write(1, b"\x1b[2Jraw\r\n")
    print("move", move, end="")
    if move > 4:
        raise ValueError("no more")
    return "right"


def summary(result: object, stat: dict[str, Any], storage: dict[str, Any]) -> None:
    print("goodbye")
