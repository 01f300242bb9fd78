import re

from tests.support.site import ROOT

POSSESSIVE_GROUP = re.compile(r"(?<!\\)\)(?:[*+?]|\{+[\d,]+\}+)\+")


def test_no_pattern_repeats_a_group_possessively():
    """Debian 12's Python 3.11.2 matches `(?:ab)*+` wrongly. `(?>(?:ab)*)` means the same, and works."""
    sources = [path for package in ROOT.glob("*/__init__.py") for path in package.parent.rglob("*.py")]
    found = [
        path
        for path in sources
        if "tests" not in path.relative_to(ROOT).parts and POSSESSIVE_GROUP.search(path.read_text())
    ]
    assert len(sources) > 100
    assert found == []
