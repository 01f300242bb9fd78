import re

from tests.support.site import source_files

POSSESSIVE_GROUP = re.compile(r"(?<!\\)\)(?:[*+?]|\{+[\d,]+\}+)\+")


def test_no_pattern_repeats_a_group_possessively():
    """Debian 12's Python 3.11.2 matches `(?:ab)*+` wrongly. `(?>(?:ab)*)` means the same, and works."""
    sources = source_files()
    found = [path for path in sources if POSSESSIVE_GROUP.search(path.read_text())]
    assert len(sources) > 100
    assert found == []
