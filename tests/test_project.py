"""The shape of the project: its imports, its wheel and its command."""

import ast
import tomllib

import pytest
from packaging.requirements import Requirement

from lessons.course import COURSE
from tests.wheel import ROOT, SHIPPED, python

PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
ABOVE = {"pages", "app", "launch", "server", "mottomo", "benchmarks", "tests"}


def imported(place):
    """What a file or folder imports by absolute name, and the packages that hold it."""
    names, place = set(), ROOT / place
    assert place.exists()
    for path in place.rglob("*.py") if place.is_dir() else [place]:
        if path.match("lessons/*/notebook.py"):  # read as text, and never imported
            continue
        for node in ast.walk(ast.parse(path.read_text("utf-8"))):
            if isinstance(node, ast.Import):
                names |= {alias.name for alias in node.names}
            elif isinstance(node, ast.ImportFrom) and not node.level:
                names |= {f"{node.module}.{alias.name}" for alias in node.names}
    return names | {".".join(name.split(".")[:depth]) for name in names for depth in (1, 2, 3)}


@pytest.mark.parametrize(
    ("folder", "forbidden"),
    [
        ("core", {"streamlit", "altair", "markupsafe", "ui", "lessons", "core", *ABOVE}),
        ("core", {"classroom", "sqlalchemy"}),
        ("classroom", {"streamlit", "altair", "markupsafe", "ui", "lessons", *ABOVE}),
        ("ui", {"lessons", *ABOVE}),
        ("ui/charts", {"ui.shell", "ui.state", "ui.upload", "ui.view"}),
        ("ui/words", {"ui.charts", "ui.shell", "ui.state", "ui.upload", "ui.view"}),
        ("ui/view", {"ui.shell", "ui.upload"}),
        ("lessons", {"streamlit", "scipy", "sklearn", "ui.shell", "ui.state.visit", *ABOVE}),
        ("pages", {"core", "streamlit"}),
    ],
)
def test_imports_run_one_way(folder, forbidden):
    assert imported(folder) & forbidden == set()


def test_only_one_file_of_the_interface_knows_streamlit():
    files = (path for path in (ROOT / "ui").rglob("*.py") if "streamlit" in imported(path))
    assert [path.name for path in files] == ["page.py"]


@pytest.mark.parametrize("lesson", COURSE.lessons, ids=lambda lesson: lesson.name)
def test_a_lesson_knows_no_other(lesson):
    others = {f"lessons.{name}" for name in COURSE.pages if name != lesson.name}
    assert imported(lesson.folder) & others == set()


def test_heavy_libraries_wait_until_a_scene_needs_them():
    script = (
        "import sys, lessons.course, ui.shell.answers, ui.takeaway.notebook; print(*sys.modules)"
    )
    loaded = python("-c", script, cwd=ROOT).split()
    assert "lessons.spam.rivals" in loaded
    heavy = {"streamlit", "sklearn", "sudachipy", "pooch", "sqlalchemy", "nbformat"}
    assert heavy & set(loaded) == set()


def test_no_style_fights_streamlits_or_slows_a_drag():
    styles = "".join(path.read_text("utf-8") for path in (ROOT / "ui").rglob("*.css"))
    assert ".slider" in styles
    assert "!important" not in styles
    assert ":has(" not in styles


def test_requirements_pin_exactly_the_dependencies():
    lines = (ROOT / "requirements.txt").read_text("utf-8").splitlines()
    pins = dict(line.split("==") for line in lines if not line.startswith("#"))
    wanted = {each.name: each.specifier for each in map(Requirement, PROJECT["dependencies"])}
    assert pins.keys() == wanted.keys()
    assert all(pins[name] in wanted[name] for name in pins)


def test_the_wheel_holds_the_whole_app_under_one_name(wheel):
    files = (path for name in SHIPPED for path in [ROOT / name, *(ROOT / name).rglob("*")])
    source = (path for path in files if path.is_file() and "__pycache__" not in path.parts)
    expected = {f"mottomo/{path.relative_to(ROOT).as_posix()}" for path in source}
    assert {name for name in wheel.namelist() if ".dist-info/" not in name} == expected


def test_the_examples_in_the_manual(wheel, tmp_path):
    wheel.extractall(tmp_path)
    report = python("-m", "doctest", "-v", ROOT / "docs" / "core.md", cwd=tmp_path)
    assert "naive_bayes.fit" in report
