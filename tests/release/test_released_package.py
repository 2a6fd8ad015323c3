"""The `mottomo` command and the first manual's examples, run from the wheel."""

import asyncio
import json
import os
import sys
from importlib.metadata import version
from pathlib import Path

from benchmarks import harness, visitors
from tests.wheel import python


def test_the_released_examples(wheel, tmp_path):
    wheel.extractall(tmp_path)
    examples = Path(__file__).with_name("core-examples.txt")
    assert "23 passed" in python("-m", "doctest", "-v", examples, cwd=tmp_path)


def test_the_command_runs_from_the_wheel_in_another_folder(wheel, tmp_path):
    wheel.extractall(tmp_path / "site")
    (elsewhere := tmp_path / "elsewhere").mkdir()
    path = {"PYTHONPATH": str(tmp_path / "site")}
    command = ["-c", "from mottomo.launch import main; main()"]
    assert python(*command, "--version", cwd=elsewhere, env=os.environ | path).split() == [
        "mottomo",
        version("mottomo"),
    ]
    assert "--server.port" in python(*command, "--help", cwd=elsewhere, env=os.environ | path)

    async def first_visit(url):
        async with visitors.arrive(url) as visitor:
            return await visitor.open("spam?lang=ja")

    with harness.serve(elsewhere, [sys.executable, *command], path) as server:
        answer = asyncio.run(asyncio.wait_for(first_visit(server.url), 60))
    assert json.dumps("判定は").strip('"').encode() in answer
    assert b"#34405a" in answer  # the theme's primary colour
