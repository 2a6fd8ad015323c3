"""From a seed to an exercise, by integer arithmetic and SHA-256, which no release will change."""

from collections.abc import Callable, Sequence
from functools import cache
from hashlib import sha256
from itertools import count, islice
from typing import Any, Generic, TypeVar

from .blanks import Exercise

SEEDS = 1_000_000
EASY_SEEDS = 400  # the ones that people use. There are too few round numbers for all.
E = TypeVar("E", bound=Exercise)


class Stock(Generic[E]):
    """The sound exercises that `make` gives from one item of each list, in a shuffled order."""

    def __init__(self, make: Callable[..., E], *lists: Sequence[Any]) -> None:
        self._sound = cache(lambda number: _sound(_made(number, make, lists)))

    def __getitem__(self, place: int) -> E:
        return next(islice(filter(None, map(self._sound, count())), place, None))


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
    made = (_made(number, make, lists) for number in count(seed, SEEDS))
    return next(exercise for exercise in made if suits(exercise) and exercise.is_sound)


def _made(number: int, make: Callable[..., E], lists: Sequence[Sequence[Any]]) -> E:
    places = shuffled(number, [len(items) for items in lists])
    return make(*(items[place] for items, place in zip(lists, places, strict=True)))


def _sound(exercise: E) -> E | None:
    return exercise if exercise.is_sound else None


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
