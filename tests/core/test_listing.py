import ast
import contextlib
import doctest
import importlib
import inspect
import io
import pkgutil
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import core
from core import textbook
from core.listing import listing
from core.textbook import bayes, coin, logistic, loss, models, naive_bayes

MODULES = [
    importlib.import_module(f"core.textbook.{found.name}")
    for found in pkgutil.iter_modules(textbook.__path__)
]


def defined_in(module):
    functions = filter(inspect.isfunction, vars(module).values())
    return [function for function in functions if function.__module__ == module.__name__]


def printed(source):
    with contextlib.redirect_stdout(io.StringIO()) as output:
        exec(source, {})
    return output.getvalue()


def promised(*functions):
    examples = (doctest.DocTestParser().get_examples(f.__doc__) for f in functions)
    return "".join(example.want for each in examples for example in each)


def top_level(source, kind):
    return [node for node in ast.parse(source).body if isinstance(node, kind)]


@pytest.mark.parametrize(
    "function",
    [function for module in MODULES for function in defined_in(module)],
    ids=lambda function: f"{function.__module__.rpartition('.')[2]}.{function.__name__}",
)
def test_each_function_runs_alone_and_prints_what_it_promises(function):
    source = listing(function)
    assert printed(source) == promised(function) != ""
    assert all(f"# {line}\n" in source for line in promised(function).splitlines())
    assert max(map(len, source.splitlines())) <= 100


@pytest.mark.parametrize("module", MODULES, ids=lambda module: module.__name__)
def test_examples_do_not_disturb_each_other(module):
    functions = defined_in(module)[::-1]
    assert printed(listing(*functions)) == promised(*functions)


def test_two_modules_may_give_their_samples_the_same_name():
    functions = loss.factors, models.tree, loss.likelihood, logistic.gradient, models.svm
    assert printed(listing(*functions)) == promised(*functions)


def test_a_whole_listing():
    assert listing(coin.mle) == (
        "from fractions import Fraction\n\n\n"
        "def mle(heads: int, tails: int) -> Fraction:\n"
        '    """The maximum likelihood estimate: the p that makes these tosses most probable."""\n'
        "    return Fraction(heads, heads + tails)\n\n\n"
        "print(mle(heads=2, tails=1))  # 2/3\n"
    )


@pytest.mark.parametrize(
    ("functions", "defined"),
    [
        ([loss.cross_entropy], ["factors", "log_likelihood", "cross_entropy"]),
        ([logistic.log_likelihood], ["cost", "log_likelihood"]),
        ([bayes.conditional, bayes.posterior], ["conditional", "evidence", "posterior"]),
        ([naive_bayes.joint], ["joint"]),  # its parameter `likelihood` is not the function
    ],
)
def test_what_is_needed_comes_once_and_first(functions, defined):
    assert [node.name for node in top_level(listing(*functions), ast.FunctionDef)] == defined


def test_what_cannot_be_listed_is_refused():
    with pytest.raises(ValueError, match="likelihood would mean two things"):
        listing(coin.likelihood, loss.likelihood)
    with pytest.raises(ValueError, match="not in the textbook"):
        listing(printed)


@pytest.mark.parametrize("module", MODULES, ids=lambda module: module.__name__)
def test_the_textbook_stands_alone(module):
    source = inspect.getsource(module)
    packages = {alias.name for node in top_level(source, ast.Import) for alias in node.names}
    for node in top_level(source, ast.ImportFrom):
        assert node.level <= 1
        packages |= set() if node.level else {node.module.partition(".")[0]}
    assert packages <= {"numpy", "scipy", *sys.stdlib_module_names}


def test_the_installed_package_lists_the_same(tmp_path):
    shutil.copytree(Path(core.__file__).parent, tmp_path / "mottomo" / "core")
    (tmp_path / "mottomo" / "__init__.py").touch()
    script = (
        "from mottomo.core import listing; from mottomo.core.textbook import logistic;"
        "print(ascii(listing.listing(logistic.log_likelihood)))"
    )
    run = subprocess.run([sys.executable, "-c", script], cwd=tmp_path, capture_output=True)
    assert run.stdout.decode().strip() == ascii(listing(logistic.log_likelihood)), run.stderr
