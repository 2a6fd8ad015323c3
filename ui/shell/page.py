"""The one place where Mottomo meets Streamlit, which serves it and carries the edit channel."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from threading import Lock
from time import monotonic_ns, sleep
from typing import Any
from urllib.parse import urlencode, urljoin

import streamlit as st
from streamlit import net_util, runtime
from streamlit.components.v1 import declare_component
from streamlit.runtime.scriptrunner import get_script_run_ctx

from core.datasets import digest
from ui.course import Course
from ui.hall import phone
from ui.shell import answers
from ui.state.memory import Memory
from ui.words.catalogue import LANGUAGES, Words

_WEB = Path(__file__).parents[1] / "web"
_A_DAY = 24 * 60 * 60
_declaring = Lock()


def show(course: Course, page: str) -> None:
    st.set_page_config("Mottomo", page_icon="🪙", layout="wide")
    _converse(course, page)


def show_phone() -> None:
    """A hall of phones cannot poll: each rerun costs milliseconds. So the script stays to watch.

    It is no fragment, because only a whole page's rerun takes over from a script that is running.
    """
    st.set_page_config("Mottomo", page_icon="🪙", layout="wide")
    web = _web()
    request = web.hear(web.phone)
    reply = request and phone.reply(_memory().connection, request)
    web.tell(web.phone, reply and reply.answer())
    for tick in range(phone.WATCH_SECONDS):
        if not (reply and reply.can_be_watched):
            return
        sleep(1)
        st.session_state.get("-")  # here Streamlit ends a script that is no longer wanted
        if news := reply.updated():
            web.tell(web.phone, news.answer(), key=f"outlet-{tick}")
            reply = news


# Streamlit reruns a page that has a timed fragment as soon as it reconnects. That gives a new
# session its fragment, and the latest request, after a sleep or a restart.
@st.fragment(run_every=_A_DAY)
def _converse(course: Course, page: str) -> None:
    web = _web()
    if request := web.hear(web.lessons):
        lan = _network_address() if request.get("host") else None
        answer = answers.answer(course, _memory(), {**request, "lan": lan})
    else:
        address = f"{_asked_for() or page}?{urlencode(st.query_params.to_dict())}"
        root = urljoin(st.context.url or "", ".")
        answer = answers.opening(course, _memory(), address, st.context.locale or "", root)
    web.tell(web.lessons, answer)


def _asked_for() -> str | None:
    """Streamlit runs the start page in place of one that does not exist."""
    run = get_script_run_ctx()
    return run.pages_manager.intended_page_name if run else None


# Not session state, which Streamlit keeps long after the visitor has gone.
@st.cache_resource(scope="session", on_release=Memory.forget, show_spinner=False)
def _memory() -> Memory:
    return Memory()


def _network_address() -> str | None:
    """Where others on this machine's network reach the server, if it listens to them."""
    if st.get_option("server.address") not in (None, "0.0.0.0", "::"):
        return None
    return net_util.get_internal_ip()


@dataclass(frozen=True)
class _Web:
    inlet: Callable[..., Any]
    outlet: Callable[..., Any]
    lessons: dict[str, object]  # what the browser needs to set up each kind of page
    phone: dict[str, object]

    # Two components, because a new session can read one's request only after mounting it.
    def hear(self, setup: dict[str, object]) -> Any:
        return self.inlet(key="inlet", data=setup, on_request_change=lambda: None).get("request")

    def tell(self, setup: dict[str, object], answer: object, key: str = "outlet") -> None:
        # Streamlit would not hand over an answer that equals the one before.
        data = {"main": setup["main"], "answer": answer, "at": monotonic_ns()}
        self.outlet(key=key, data=data)


def _web() -> _Web:
    # Streamlit finds who declares a component with `inspect`, which two threads cannot use at once.
    with _declaring:
        return _declared(runtime.get_instance())


@cache
def _declared(_server: object) -> _Web:
    """Each server has its own registry, and one process may start several in turn."""
    scripts, sheets = sorted(_WEB.glob("*.js")), sorted(_WEB.glob("styles/*.css"))
    # Declaring the folder has Streamlit serve it. The digest keeps browsers' caches fresh.
    served = digest(*(file.read_bytes() for file in (*scripts, *sheets)))
    folder = f"component/{declare_component(served, path=_WEB).name}"
    bridge = (_WEB / "bridge.js").read_text("utf-8")
    ours = [f"{folder}/{file.name}" for file in scripts if not file.stem.startswith("phone")]
    libraries = {"vega": _bundled("js/embed"), "katex": _bundled("js/rehype-katex")}
    phone_scripts = ("phone", "phone-store", "dom", "patch", "shelf")
    return _Web(
        st.components.v2.component("inlet", js=bridge, isolate_styles=False),
        st.components.v2.component("outlet", js=bridge, isolate_styles=False),
        {
            "main": f"{folder}/main.js",
            "modules": [*ours, *libraries.values()],
            **libraries,
            "typeface": _bundled("media/SourceSansVF-Upright"),
            "styles": "".join(file.read_text("utf-8") for file in sheets if file.stem != "phone"),
            "words": {
                code: {key: Words(code)(key) for key in ("working", "waiting")}
                for code in LANGUAGES
            },
        },
        # This goes to every phone with every answer, so it only names its files. Streamlit would
        # examine a list, but not a tuple, to see if it is a table.
        {
            "main": f"{folder}/phone.js",
            "modules": tuple(f"{folder}/{name}.js" for name in phone_scripts),
            "sheets": tuple(f"{folder}/styles/{n}.css" for n in ("theme", "controls", "phone")),
        },
    )


def _bundled(name: str) -> str:
    """Streamlit ships Vega, KaTeX and a typeface for its own elements. Ours use the same copies."""
    served = Path(st.__file__).parent / "static"
    (file,) = (each for each in served.glob(f"static/{name}.*") if each.suffix != ".css")
    return file.relative_to(served).as_posix()
