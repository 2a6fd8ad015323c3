"""Streamlit's own widgets, each tied to a link parameter and labelled from the catalogue."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from core.checks import exact
from ui.parameters import Number, Text
from ui.visit import Visit


def row(key: str = "controls") -> DeltaGenerator:
    return st.container(key=key, horizontal=True, vertical_alignment="center")


def button(visit: Visit, name: str, /, **changes: object) -> None:
    """Chooses `changes`, and is disabled while one of them would be out of range."""
    possible = all(value is None or visit.allows(n, value) for n, value in changes.items())
    label = visit.say(name)
    st.button(label, key=name, on_click=visit.choose, kwargs=changes, disabled=not possible)


def menu(visit: Visit, name: str, actions: Mapping[str, Mapping[str, object]]) -> None:
    """A button that opens a list of labels, each with the settings it chooses."""
    key = f"{name}-{visit.page}-{visit.language}"
    st.menu_button(
        visit.say(name),
        list(actions),
        key=key,
        on_click=lambda: visit.choose(**actions[st.session_state[key]]),
    )


def segments(
    visit: Visit,
    name: str,
    labels: Mapping[str, str] | None = None,
    value: str | None = None,
    **also: object,
) -> None:
    """A row of choices. `also` is set along with the choice."""
    if labels is None:
        labels = {option: visit.say(f"{name}_{option}") for option in visit.options(name)}
    st.segmented_control(
        visit.say(f"{name}_label"),
        list(labels),
        format_func=labels.__getitem__,
        required=True,
        label_visibility="collapsed",
        **_bound("segments", visit, name, value or visit[name], also, worded=True),
    )


def select(
    visit: Visit,
    name: str,
    options: Sequence[Any],
    label_of: Callable[[Any], str],
    value: object = None,
    disabled: bool = False,
    **also: object,
) -> None:
    """A drop-down list. Its labels are plain text, so they may be a user's own."""
    st.selectbox(
        visit.say(f"{name}_label"),
        options,
        format_func=label_of,
        label_visibility="collapsed",
        filter_mode=None,
        disabled=disabled,
        **_bound("select", visit, name, visit[name] if value is None else value, also, worded=True),
    )


def toggle(visit: Visit, name: str) -> None:
    st.toggle(visit.say(f"{name}_label"), **_bound("toggle", visit, name, visit[name], {}))


def text(visit: Visit, name: str, value: str) -> None:
    parameter = visit.parameter(name)
    assert isinstance(parameter, Text)
    st.text_input(
        visit.say(f"{name}_label"),
        max_chars=parameter.longest,
        live=True,
        **_bound("text", visit, name, value, {}),
    )


def number(visit: Visit, name: str, step: float) -> None:
    parameter = visit.parameter(name)
    assert isinstance(parameter, Number)
    st.number_input(
        visit.say(f"{name}_label"),
        float(parameter.low),
        float(parameter.high),
        step=step,
        format="%g",
        **_bound(
            "number", visit, name, float(visit[name]), {}, lambda typed: exact(round(typed, 9))
        ),
    )


def show(key: str, value: object) -> None:
    """Put a value into a widget, unless it is there: writing it again would undo newer typing."""
    if key not in st.session_state or st.session_state[key] != value:
        st.session_state[key] = value


def _bound(
    kind: str,
    visit: Visit,
    name: str,
    value: object,
    also: Mapping[str, object],
    convert: Callable[[Any], object] = lambda chosen: chosen,
    worded: bool = False,
) -> dict[str, Any]:
    # A widget with worded options sends its label, which means nothing in another language.
    key = f"{kind}-{name}-{visit.page}" + (f"-{visit.language}" if worded else "")
    show(key, value)
    return {
        "key": key,
        "on_change": lambda: visit.choose(**{name: convert(st.session_state[key])}, **also),
    }
