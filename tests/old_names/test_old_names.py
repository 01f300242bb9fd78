"""A program that imports a release's names keeps working, wherever the code has moved since."""

import ast
import json
import subprocess
import sys
from importlib import import_module
from pathlib import Path

import pytest

from old_names.table import MOVED
from tests.old_names.release import source_files
from tests.support.site import ROOT

RELEASES = sorted((Path(__file__).parent / "released").iterdir())


def python(*args):
    return subprocess.run([sys.executable, *args], cwd=ROOT, capture_output=True, text=True, check=True).stdout


def find(path):
    module, _, name = path.partition(":")
    if name:
        return getattr(import_module(module), name)
    return import_module(module)


@pytest.mark.parametrize("release", RELEASES, ids=lambda path: path.stem)
def test_every_released_name_can_be_imported(release):
    gone = []
    for line in release.read_text().splitlines():
        module_name, *names = line.split()
        module = import_module(module_name)
        gone += [f"{module_name}:{name}" for name in names if not hasattr(module, name)]
    assert gone == []


@pytest.mark.parametrize("release", RELEASES, ids=lambda path: path.stem)
def test_every_released_module_can_be_imported_from_its_package(release):
    """In a new process, because importing a module by its full name also sets it on its package."""
    statements = ["import django; django.setup()"]
    for line in release.read_text().splitlines():
        package, _, module = line.split()[0].rpartition(".")
        if package:
            statements.append(f"from {package} import {module}")
    statements.append("print(house.__name__)")
    assert python("-c", "\n".join(statements)).strip() == "pages.pack_editor"


def test_an_old_name_gives_the_very_thing_that_the_new_one_does():
    assert [old for old, new in MOVED.items() if find(old) is not find(new)] == []


def test_a_module_inside_a_moved_package_is_not_loaded_twice():
    assert find("pages.table.sheet.views") is find("pages.campaign.sheet.views")


def test_a_name_that_never_was_is_still_an_error():
    with pytest.raises(ModuleNotFoundError, match="pages.table.nothing"):
        import_module("pages.table.nothing")
    assert not hasattr(import_module("rulebook.format.yaml_text"), "Nothing")


def test_old_names_work_in_a_program_that_has_no_django():
    program = "import sys; from rulebook.reading.text import read_text; print(read_text.__module__, *sys.modules)"
    home, *loaded = python("-c", program).split()
    assert home == "rulebook.importers.text"
    assert "django" not in loaded


def test_a_moved_module_still_runs_as_a_command(tmp_path):
    key = tmp_path / "key.jsonl"
    move = {"name": "Wade", "text": "When you wade, roll +hard. On a 10+, hold 3.", "stat": "hard", "counts": [3, 0, 0]}
    key.write_text(json.dumps(move))
    printed = python("-m", "rulebook.reading.scoring", key)
    assert "key.jsonl" in printed
    assert printed == python("-m", "rulebook.importers.accuracy", key)


def imports_in(path):
    for node in ast.walk(ast.parse(path.read_text())):
        if isinstance(node, ast.ImportFrom):
            for alias in node.names:
                yield f"{node.module}.{alias.name}"


def test_our_own_code_uses_no_old_name():
    old = tuple(f"{name.replace(':', '.')}." for name in MOVED)
    files = [*source_files(ROOT), *(ROOT / "tests").rglob("*.py")]
    uses = []
    for path in files:
        uses += [(path.name, name) for name in imports_in(path) if f"{name}.".startswith(old)]
    assert uses == []


def test_no_old_module_name_has_been_given_to_a_new_file():
    """The finder would hide such a file behind the module that moved."""
    paths = [ROOT / old.replace(".", "/") for old in MOVED if ":" not in old]
    assert [path for path in paths if path.with_suffix(".py").exists() or (path / "__init__.py").exists()] == []
