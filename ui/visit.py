"""One visitor's settings and data, kept in step with the address bar."""

from collections.abc import Callable, Hashable, Mapping
from dataclasses import dataclass, field
from typing import Any, TypeVar
from urllib.parse import quote

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from ui.parameters import Choice, Parameter
from ui.settings import EVERYWHERE, OWN, SETTINGS
from ui.words import LANGUAGES, Html, Words

T = TypeVar("T")

TOO_LONG = "~"  # stands in a link for a value that would not fit
_LONGEST_IN_LINK = 3_500  # characters for one value; proxies commonly refuse 8 kB in all


@dataclass
class Visit:
    page: str = "start"
    uploads: dict[str, Any] = field(default_factory=dict)  # by page
    originals: dict[str, Any] = field(default_factory=dict)  # each upload, as a download
    notices: list[Html] = field(default_factory=list)
    busy: DeltaGenerator = field(init=False)  # where this run shows its progress
    _chosen: dict[str, dict[str, Any]] = field(default_factory=dict)  # by page; "" for all pages
    _too_long: dict[tuple[str, str], Any] = field(default_factory=dict)
    _remembered: dict[str, tuple[Hashable, Any]] = field(default_factory=dict)
    _touched: bool = False

    def __getitem__(self, name: str) -> Any:
        return self._values(name).get(name, self.parameter(name).default)

    def get(self, name: str, otherwise: T) -> T:
        value: T | None = self[name]
        return otherwise if value is None else value

    def parameter(self, name: str) -> Parameter:
        return EVERYWHERE.get(name) or SETTINGS[self.page][name]

    def options(self, name: str) -> tuple[str, ...]:
        parameter = self.parameter(name)
        assert isinstance(parameter, Choice)
        return parameter.options

    def choose(self, **values: object) -> None:
        """What the visitor did. Every control calls this, even if only to say it was used."""
        self._touched = True
        for name, value in values.items():
            self.assume(name, value)

    def assume(self, name: str, value: object, page: str | None = None) -> None:
        """Set a value, or with None forget it, without adding to the browser's history."""
        values = self._values(name, page)
        values[name] = value
        if value is None:
            del values[name]

    def allows(self, name: str, value: object) -> bool:
        parameter = self.parameter(name)
        try:
            parameter.read(parameter.write(value))
        except ValueError:
            return False
        return True

    def next_seed(self) -> int:
        seed: int = self["seed"] + 1
        return seed if self.allows("seed", seed) else 0

    def reset(self) -> None:
        self.choose(**{name: None for name in SETTINGS[self.page] if name != "scene"})

    @property
    def language(self) -> str:
        preferred = (st.context.locale or "")[:2]
        return self.get("lang", preferred if preferred in LANGUAGES else "en")

    @property
    def say(self) -> Words:
        section = self.page if self.page == "start" else f"{self.page}.{self['scene']}"
        return Words(self.language).within(section)

    def remember(self, slot: str, key: Hashable, compute: Callable[[], T]) -> T:
        """A private cache of one result per slot, for work on a visitor's own data."""
        if slot not in self._remembered or self._remembered[slot][0] != key:
            self._remembered[slot] = key, compute()
        result: T = self._remembered[slot][1]
        return result

    def link(self, page: str | None = None, **changes: object) -> dict[str, str]:
        """The query parameters that restore a page as this visitor left it."""
        page = page or self.page
        parameters = EVERYWHERE | SETTINGS[page]
        values = {**self._chosen.get("", {}), "lang": self.language, **self._chosen.get(page, {})}
        link = {}
        for name, value in (values | changes).items():
            if value is not None:
                link[name] = parameters[name].write(value)
                if len(quote(link[name])) > _LONGEST_IN_LINK:
                    link[name + TOO_LONG], self._too_long[page, name] = "1", value
                    del link[name]
        return link

    def arrive(self, page: str) -> None:
        """Follow the address bar after a reload, Back or a link, but never after an edit.

        An edit can reach the server before the browser has learnt the previous edit's address.
        """
        self.notices = []
        if page != self.page or not self._touched:
            self.page, self._touched = page, False
            self._follow(st.query_params.to_dict())

    def update_address(self) -> None:
        if self._touched:
            st.query_params.from_dict(self.link())
            self._touched = False

    def _follow(self, link: Mapping[str, str]) -> None:
        damaged, absent = [], []
        for name, parameter in (EVERYWHERE | SETTINGS[self.page]).items():
            value = None
            if name + TOO_LONG in link:
                value = self._too_long.get((self.page, name))
                absent += [name] if value is None else []
            elif name in link:
                try:
                    value = parameter.read(link[name])
                except ValueError:
                    damaged.append(name)
            if name == "data" and value == OWN and self.page not in self.uploads:
                value = None
                absent.append(name)
            self.assume(name, value)
        for problem, names in ("damaged", damaged), ("absent", absent):
            if names:
                self.notices.append(self.say.html(f"frame.{problem}", names=self.say.listed(names)))

    def _values(self, name: str, page: str | None = None) -> dict[str, Any]:
        return self._chosen.setdefault("" if name in EVERYWHERE else page or self.page, {})


def current() -> Visit:
    visit: Visit = st.session_state.setdefault("visit", Visit())
    return visit
