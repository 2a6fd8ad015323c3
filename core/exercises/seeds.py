"""From a seed to an exercise, by integer arithmetic and SHA-256, which no release will change."""

from collections.abc import Callable, Sequence
from hashlib import sha256
from itertools import count
from typing import Any, TypeVar

from .blanks import Exercise

SEEDS = 1_000_000
E = TypeVar("E", bound=Exercise)


def first_sound(
    seed: int,
    make: Callable[..., E],
    *lists: Sequence[Any],
    suits: Callable[[E], bool] = lambda _: True,
) -> E:
    """`make` takes one item of each list, and every way to choose them has a number.

    A seed tries the numbers seed, seed + SEEDS, seed + 2·SEEDS, …, which no other seed has. So two
    seeds never share an exercise, as long as each finds a sound one before the numbers run out.
    """
    sizes = [len(items) for items in lists]
    choices = (shuffled(number, sizes) for number in count(seed, SEEDS))
    made = (make(*(items[n] for items, n in zip(lists, each, strict=True))) for each in choices)
    return next(exercise for exercise in made if suits(exercise) and exercise.is_sound)


def shuffled(number: int, sizes: Sequence[int]) -> list[int]:
    """A place in each list. It is one to one, and neighbouring numbers land far apart."""
    places = []
    for size in sizes:
        number, place = divmod(number, size)
        places.append(place)
    # Moving one place by a hash of the others can be undone, as in a Feistel cipher.
    for turn, n in enumerate([*range(len(sizes))] * 2):
        others = ",".join(map(str, [turn, *places[:n], *places[n + 1 :]]))
        places[n] += int.from_bytes(sha256(others.encode()).digest(), "big")
        places[n] %= sizes[n]
    return places
