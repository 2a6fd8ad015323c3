"""A link that restores what is on screen, and its QR code."""

import ipaddress
from urllib.parse import urlencode, urlsplit

import segno
import streamlit as st

from ui import stage
from ui.settings import OWN
from ui.stage import Download
from ui.visit import TOO_LONG, Visit
from ui.words import tag

LONGEST_QR = 800  # characters; beyond this the squares are too fine to scan from a seat


def button(visit: Visit) -> None:
    if st.button(visit.say("share.open"), key="frame-share", on_click=visit.choose):
        st.dialog(visit.say("share.open"), width="large")(_show)(visit)


def address(current: str, page: str, link: dict[str, str]) -> str:
    """`current` is the page's address as Streamlit reports it, which has no query."""
    # Community Cloud serves the app to its own frame under /~/+, which is no public address.
    root = current.replace("/~/+", "").rstrip("/")
    if page == "start":
        return f"{root}/?{urlencode(link)}"
    # Streamlit takes the "bayes" of /naive_bayes for a page's name, and leaves /naive_ in front.
    root = root.removesuffix(f"/{page}").removesuffix("/naive_")
    return f"{root}/{page}?{urlencode(link)}"


def is_local(url: str) -> bool:
    host = urlsplit(url).hostname or "localhost"
    try:
        numeric = ipaddress.ip_address(host)
    except ValueError:
        return host == "localhost" or host.endswith(".localhost")
    return numeric.is_loopback or numeric.is_unspecified


def _show(visit: Visit) -> None:
    say, link = visit.say.within("share"), visit.link()
    url = address(st.context.url or "http://localhost", visit.page, link)
    left_behind = [name.removesuffix(TOO_LONG) for name in link if name.endswith(TOO_LONG)]
    uploaded, scannable = link.get("data") == OWN, len(url) <= LONGEST_QR
    picture, words = st.columns([3, 2]) if scannable else (None, st.container())
    if picture:
        code = segno.make_qr(url, error="l").svg_data_uri(light="#fff", omitsize=True)
        picture.html(tag("img", src=code, alt=say("qr_alt"), css="qr"))
    with words:
        stage.notes(say.html("incomplete" if uploaded or left_behind else "complete"), css="lead")
        st.code(url, language=None, wrap_lines=True, height="content" if len(url) < 300 else 160)
        for problem, applies in {
            "uploaded": uploaded,
            "too_long": left_behind,
            "no_qr": not scannable,
            "local": is_local(url),
        }.items():
            stage.notes(say.html(problem) if applies else None, css="notice")
        if uploaded:
            stage.offer(say("download_data"), visit.originals[visit.page])
        for name in dict.fromkeys(left_behind + ["table"] * ("table" in link and not scannable)):
            stage.offer(say(f"download_{name}"), _download(visit, name))


def _download(visit: Visit, name: str) -> Download:
    say, value = visit.say, visit[name]
    if name == "table":
        return Download("shared-table", [say("editor_label"), say("editor_text")], lambda: value)
    return Download(name, [say(f"{name}_label")], lambda: [[value]])
