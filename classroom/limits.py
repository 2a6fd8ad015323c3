"""How much a class may hold. `docs/class.md` states these."""

import time
from collections import deque
from collections.abc import Callable

from core.errors import InputError

ROOMS = 500
STUDENTS = 1_000
TASKS = 200  # activities and questions in one room
TOSSES = 200
HIDDEN_TOSSES = 10
BETS = 5
ROWS = 3  # of words, from one student
CHARACTERS = 80
HOURS = 24
ANY_NUMBER = 100_000  # in place of the hours, once the lecturer has reworded them
LIFE_SECONDS = 24 * 60 * 60
REMEMBERED_SECONDS = 7 * LIFE_SECONDS  # how long a code can still be told that its class is over
TRIES_A_MINUTE = 10  # at joining or starting a class
SENDS_A_SECOND = 20


class Pace:
    """A limit for one connection. A whole hall shares its IP address, so that will not do."""

    def __init__(
        self, most: int, seconds: float, clock: Callable[[], float] = time.monotonic
    ) -> None:
        self._seconds, self._clock = seconds, clock
        self._times: deque[float] = deque(maxlen=most)

    def check(self) -> None:
        is_full = len(self._times) == self._times.maxlen
        if is_full and self._clock() - self._times[0] < self._seconds:
            raise InputError("too_fast")

    def count(self) -> None:
        self.check()
        self._times.append(self._clock())
