"""The shape of the project: its imports, its wheel and its command."""

import ast
import asyncio
import tomllib

import pytest
from packaging.requirements import Requirement
from ui.settings import COURSE

from tests.wheel import ROOT, SHIPPED, python

PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]


def imported(folder):
    """The top-level packages that a folder imports by absolute name."""
    names = set()
    for path in (ROOT / folder).rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text("utf-8"))):
            if isinstance(node, ast.Import):
                names |= {alias.name for alias in node.names}
            elif isinstance(node, ast.ImportFrom) and not node.level:
                names |= {f"{node.module}.{alias.name}" for alias in node.names}
    assert names
    return names | {".".join(name.split(".")[:depth]) for name in names for depth in (1, 2)}


@pytest.mark.parametrize(
    ("folder", "forbidden"),
    [
        ("core", {"streamlit", "altair", "ui", "core", "mottomo", "pages", "app"}),
        ("ui", {"pages", "app", "mottomo", "benchmarks"}),
        ("ui/charts", {"streamlit", "ui.stage", "ui.visit", "ui.scenes", "ui.controls"}),
        ("ui/scenes", {"scipy", "sklearn"}),
        ("pages", {"core"}),
    ],
)
def test_imports_run_one_way(folder, forbidden):
    assert imported(folder) & forbidden == set()


def test_heavy_libraries_wait_until_a_scene_needs_them():
    scenes = ", ".join(f"ui.scenes.{lesson}" for lesson in COURSE)
    loaded = python("-c", f"import sys, ui.start, {scenes}; print(*sys.modules)", cwd=ROOT).split()
    assert {"sklearn", "sudachipy", "pooch"} & set(loaded) == set()


def test_requirements_pin_exactly_the_dependencies():
    lines = (ROOT / "requirements.txt").read_text("utf-8").splitlines()
    pins = dict(line.split("==") for line in lines if not line.startswith("#"))
    wanted = {each.name: each.specifier for each in map(Requirement, PROJECT["dependencies"])}
    assert pins.keys() == wanted.keys()
    assert all(pins[name] in wanted[name] for name in pins)


def test_an_upload_is_never_spooled_to_disk():
    from starlette.datastructures import Headers
    from starlette.formparsers import MultiPartParser

    from core import tables
    from ui import uploads  # noqa: F401  (importing the panel is what raises the threshold)

    async def body():
        yield b'--x\r\nContent-Disposition: form-data; name="f"; filename="f"\r\n\r\n'
        yield b"0" * tables.MAX_BYTES + b"\r\n--x--\r\n"

    parser = MultiPartParser(Headers({"content-type": "multipart/form-data; boundary=x"}), body())
    assert not asyncio.run(parser.parse())["f"].file._rolled


def test_the_wheel_holds_the_whole_app_under_one_name(wheel):
    files = (path for name in SHIPPED for path in [ROOT / name, *(ROOT / name).rglob("*")])
    source = (path for path in files if path.is_file() and "__pycache__" not in path.parts)
    expected = {f"mottomo/{path.relative_to(ROOT).as_posix()}" for path in source}
    assert {name for name in wheel.namelist() if ".dist-info/" not in name} == expected


def test_the_examples_in_the_manual(wheel, tmp_path):
    wheel.extractall(tmp_path)
    report = python("-m", "doctest", "-v", ROOT / "docs" / "core.md", cwd=tmp_path)
    assert "naive_bayes.fit" in report
