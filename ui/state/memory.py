"""What the server keeps between edits: slow results, and a visitor's files.

All of it can be made again from what the browser holds, so a restart loses nothing.
"""

import ctypes
import gc
import sys
import threading
from collections import defaultdict
from collections.abc import Callable, Collection, Hashable
from dataclasses import dataclass, field
from typing import Any, TypeVar

import pyarrow as pa

from classroom.connection import Connection
from core.datasets import Dataset, digest

T = TypeVar("T")


class NeedsFile(Exception):
    """The browser has to send this file before its edits can be applied."""

    def __init__(self, token: str) -> None:
        self.token = token


@dataclass(frozen=True)
class File:
    digest: str
    data: bytes = field(compare=False, repr=False)


@dataclass
class _Slot:
    lock: threading.Lock = field(default_factory=threading.Lock)
    result: list[Any] = field(default_factory=list)


class _Cache:
    """The latest results of each function. One is worked out once, however many ask at once."""

    def __init__(self, each: int) -> None:
        self._each = each
        self._lock = threading.Lock()
        self._slots: dict[object, dict[Hashable, _Slot]] = defaultdict(dict)

    def get(self, function: object, key: Hashable, work: Callable[[], T]) -> T:
        with self._lock:
            slots = self._slots[function]
            slot = slots[key] = slots.pop(key) if key in slots else _Slot()
            if len(slots) > self._each:
                del slots[next(iter(slots))]
        with slot.lock:
            if not slot.result:
                slot.result.append(work())
        result: T = slot.result[0]
        return result

    def clear(self) -> None:
        with self._lock:
            self._slots.clear()


shared = _Cache(each=16)


class Memory:
    """One visitor's."""

    def __init__(self) -> None:
        self.connection = Connection()
        self._files: dict[str, File | None] = {}  # None once the browser has lost it too
        self._own = _Cache(each=2)  # for the screen that was seen, and the one that follows

    def compute(self, function: Callable[..., T], data: Dataset[Any], *arguments: Hashable) -> T:
        """`function(data.content, *arguments)`, kept wherever the data's origin allows."""
        cache = shared if data.origin.is_public else self._own
        key = (data.digest, arguments)
        return cache.get(function, key, lambda: function(data.content, *arguments))

    def remember(self, function: Callable[..., T], *arguments: Hashable) -> T:
        """`function(*arguments)`, for this visitor alone: for whatever they typed or sent."""
        return self._own.get(function, arguments, lambda: function(*arguments))

    def file(self, token: str) -> File | None:
        if token not in self._files:
            raise NeedsFile(token)
        return self._files[token]

    def receive(self, token: str, data: bytes | None) -> None:
        self._files[token] = None if data is None else File(digest(data), data)

    def keep_only(self, tokens: Collection[str]) -> None:
        """Let go of the other files, and of everything that may have been made from them."""
        if self._files.keys() - tokens:
            self._files = {token: file for token, file in self._files.items() if token in tokens}
            self._own.clear()
            _return_to_the_system()

    def forget(self) -> None:
        self.keep_only(())


def _return_to_the_system() -> None:
    """Both allocators would keep what was freed, and a host counts that against its limit."""
    gc.collect()
    pa.default_memory_pool().release_unused()
    if sys.platform == "linux" and (trim := getattr(ctypes.CDLL(None), "malloc_trim", None)):
        trim(0)
