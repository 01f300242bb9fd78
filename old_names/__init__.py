"""Keeps the names of earlier releases importable after code has moved. `old_names.table` lists them.

Each top-level package calls `install`, so the old names work in any program, with or without Django.
"""

import sys

from old_names.finder import OldNameFinder

_FINDER = OldNameFinder()


def install() -> None:
    # It goes first, because Python's own finder would load a moved package's modules again under their old names.
    if _FINDER not in sys.meta_path:
        sys.meta_path.insert(0, _FINDER)
