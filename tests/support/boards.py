"""Boards for the advisor, dealt from the built-in lists."""

import random

from webapp.resources import PWA

LISTS = {
    name: (PWA / "data" / "lists" / f"{name}.txt").read_text(encoding="utf-8").splitlines()
    for name in ("general", "programming")
}
ROLES = ("own", "opponent", "civilian", "assassin")
# Red's turn in a game on the programming list, after blue has found CURRY and SALT.
EXAMPLE = {
    "own": ["Lambda", "Space", "Pipe", "Cloud", "Git", "Bug", "Port", "Tree"],
    "opponent": ["Fire", "Python", "Mouse", "Cache", "Thread", "Shell", "Queue"],
    "civilian": ["Java", "Window", "Stack Overflow", "Docker", "Kernel", "Branch"],
    "assassin": ["String"],
}


def deal(seed, counts=(9, 8, 7, 1)):
    rng = random.Random(seed)
    words = iter(rng.sample(LISTS[rng.choice(sorted(LISTS))], sum(counts)))
    return {role: [next(words) for _ in range(n)] for role, n in zip(ROLES, counts, strict=True)}


def table(board):
    return [word for role in ROLES for word in board.get(role, [])]
