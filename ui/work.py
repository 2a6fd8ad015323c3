"""Slow results, worked out once and announced while they take time."""

import threading
from collections.abc import Callable, Hashable
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any, TypeVar

import streamlit as st

from ui.visit import Visit

T = TypeVar("T")


@dataclass
class _Slot:
    lock: threading.Lock = field(default_factory=threading.Lock)
    result: list[Any] = field(default_factory=list)


def compute(
    visit: Visit, function: Callable[..., T], *arguments: Hashable, private: bool = False
) -> T:
    """`function(*arguments)`, shared by all visitors unless it touches a visitor's own data."""
    if private:
        slot = visit.remember(function.__qualname__, arguments, _Slot)
    else:
        slot = _shared(function, arguments)
    if not slot.result:
        with visit.busy, st.spinner(visit.say("working"), show_time=True), slot.lock:
            if not slot.result:
                slot.result.append(function(*arguments))
    result: T = slot.result[0]
    return result


@lru_cache(maxsize=48)
def _shared(_function: object, _arguments: tuple[Hashable, ...]) -> _Slot:
    return _Slot()
