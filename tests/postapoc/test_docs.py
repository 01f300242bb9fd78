"""The manual points only at code that is there."""

import pkgutil
import re

from old_names.table import MOVED
from tests.support.site import ROOT

PACKAGES = "|".join(path.parent.name for path in ROOT.glob("*/__init__.py"))
PAGES = [ROOT / "README.md", *(ROOT / "docs").glob("*.md")]


def mentioned(pattern):
    found = set()
    for page in PAGES:
        found.update(re.findall(f"`({pattern})`", page.read_text()))
    assert found
    return sorted(found)


def test_each_file_that_the_manual_names_exists():
    paths = mentioned(rf"(?:{PACKAGES}|templates|docs)/[\w./-]*")
    assert [path for path in paths if not (ROOT / path).exists()] == []


def test_each_module_and_function_that_the_manual_names_exists_under_that_name():
    names = mentioned(rf"(?:{PACKAGES})(?:\.\w+)+")
    for name in names:
        pkgutil.resolve_name(name)
    old = tuple(f"{name.replace(':', '.')}." for name in MOVED)
    assert [name for name in names if f"{name}.".startswith(old)] == []
