"""Mount the small browser-side controls in `web/`. They need no build step."""

from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any

import streamlit as st
from streamlit import runtime


@cache
def source(name: str) -> str:
    return (Path(__file__).with_name("web") / name).read_text(encoding="utf-8")


def mount(name: str, key: str, data: dict[str, Any], on_edit: Callable[[Any], None]) -> None:
    """Show `web/<name>.js`, and call `on_edit` with whatever it sends."""
    # Echoing the latest edit's token tells the control that `data` already includes that edit.
    token = st.session_state.get(key, {}).get("edit", {}).get("token")
    _registered(name, runtime.get_instance())(
        key=key,
        data={**data, "token": token},
        on_edit_change=lambda: on_edit(st.session_state[key]["edit"]["value"]),
    )


@cache
def _registered(name: str, _server: object) -> Callable[..., object]:
    """Each server has its own registry, and one process may start several in turn."""
    script = source("control.js") + source(f"{name}.js")
    return st.components.v2.component(name, js=script, isolate_styles=False)
