"""The project as a user installs it."""

import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
SHIPPED = [
    "app.py",
    "launch.py",
    "server.py",
    "classroom",
    "core",
    "lessons",
    "pages",
    "ui",
    ".streamlit",
]


def python(*arguments, **options):
    run = subprocess.run(
        [sys.executable, *arguments], capture_output=True, encoding="utf-8", **options
    )
    assert run.returncode == 0, run.stdout + run.stderr
    return run.stdout


@pytest.fixture(scope="session")
def wheel(tmp_path_factory):
    copy = tmp_path_factory.mktemp("project")
    for name in [*SHIPPED, "tests", "benchmarks", "pyproject.toml", "README.md", "LICENSE"]:
        (shutil.copytree if (ROOT / name).is_dir() else shutil.copy)(ROOT / name, copy / name)
    python("-m", "build", "--wheel", "--no-isolation", cwd=copy)
    with zipfile.ZipFile(next((copy / "dist").glob("*.whl"))) as built:
        yield built
