"""Every refusal and note of the file reader is worded in both languages."""

import ast
import re
import tomllib
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
MODULES = [
    *("columns", "delimited", "guesses", "labels", "layout"),
    *("limits", "numerals", "tables", "workbook"),
]
WORDED_ELSEWHERE = {"no_rows", "one_class_only", "too_many_classes"}
EXAMPLE = {"column", "value", "number"}  # the details that `numerals` passes with **


def codes(function):
    for module in MODULES:
        for node in ast.walk(ast.parse((ROOT / "core" / f"{module}.py").read_text("utf-8"))):
            if isinstance(node, ast.Call) and ast.unparse(node.func) == function:
                details = {keyword.arg for keyword in node.keywords}
                yield node.args[0].value, EXAMPLE if None in details else details


@pytest.mark.parametrize("language", ["en", "ja"])
@pytest.mark.parametrize(("table", "function"), [("errors", "InputError"), ("notes", "note")])
def test_each_code_has_a_message_with_its_details(language, table, function):
    messages = tomllib.loads((ROOT / "locales" / language / "files.toml").read_text("utf-8"))[table]
    worded = {(code, frozenset(re.findall(r"@(\w+)", text))) for code, text in messages.items()}
    raised = {(code, frozenset(details)) for code, details in codes(function)}
    assert worded == {pair for pair in raised if pair[0] not in WORDED_ELSEWHERE}
