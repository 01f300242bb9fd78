"""Stylesheets and scripts that travel as one file, because a slow phone pays for each request.

A template names a bundle as it would any static file. `serve` collects them with the rest, and elsewhere they are
joined when asked for, so tests run the very files that a site serves.
"""

import re
import threading
from collections.abc import Iterable, Iterator
from functools import cache, lru_cache
from importlib import import_module
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from django.contrib.staticfiles import finders
from django.core.files.storage import FileSystemStorage

_CAMPAIGN = ("css/campaign.css", "css/rules.css", "css/sheet.css")
_WRITING = (
    "js/editor.js",
    "js/completion.js",
    "js/drafts.js",
    "js/roll_readers.js",
    "js/whisper_end.js",
    "js/picker.js",
)
# Each bundle's files, in the order in which they take effect.
BUNDLES = {
    "bundles/site.css": (
        "css/fonts.css",
        "css/base.css",
        "css/layout.css",
        "css/controls.css",
        "css/prose.css",
        "css/cards.css",
        "css/themes.css",
    ),
    "bundles/scene.css": ("css/thread.css", "css/composer.css"),
    "bundles/campaign.css": _CAMPAIGN,
    "bundles/sheet.css": (*_CAMPAIGN, "css/playbook.css", "css/playbook-print.css"),
    "bundles/site.js": (
        "js/site.js",
        "django_htmx/htmx-2.min.js",
        "js/peek.js",
        "js/forms.js",
        "js/kept.js",
        "js/prose.js",
        "js/app.js",
        "js/inbox.js",
        "js/prefetch.js",
        "js/book_type.js",
    ),
    "bundles/writing.js": _WRITING,
    "bundles/thread.js": ("js/live.js", *_WRITING),
    "bundles/campaign.js": ("js/campaign.js", "js/suggestions.js"),
}
_CSS_STRING_OR_COMMENT = re.compile(rb"""("(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*')|/\*.*?\*/""", re.DOTALL)


def joined(bundle: str) -> bytes:
    """Comments are left out, which are a quarter of what would travel. Nothing else is changed."""
    sources = [Path(str(finders.find(name))).read_bytes() for name in BUNDLES[bundle]]
    if bundle.endswith(".css"):
        return b"\n".join(map(css_without_comments, sources))
    # A script need not end its last statement.
    return b"\n;\n".join(map(script_without_comments, sources))


def css_without_comments(source: bytes) -> bytes:
    return _CSS_STRING_OR_COMMENT.sub(rb"\1", source)


@lru_cache(maxsize=64)
def script_without_comments(source: bytes) -> bytes:
    # Only the process that joins the files loads the parser.
    tree_sitter = import_module("tree_sitter")
    language = tree_sitter.Language(import_module("tree_sitter_javascript").language())
    tree = tree_sitter.Parser(language).parse(source)
    found = tree_sitter.QueryCursor(tree_sitter.Query(language, "(comment) @comment")).captures(tree.root_node)
    script = bytearray(source)
    for start, end in sorted((comment.byte_range for comment in found.get("comment", [])), reverse=True):
        # A line break inside a comment can end a statement.
        script[start:end] = b"\n" if b"\n" in source[start:end] else b" "
    return bytes(script)


@cache
def _scratch() -> TemporaryDirectory[str]:
    """It is no finder's own. Two first requests at once each make a finder, and Django keeps only one."""
    return TemporaryDirectory(prefix="postapoc-bundles-")


class BundleFinder(finders.BaseFinder):
    """Django and WhiteNoise want a file's path, so bundles are written to a folder that goes with the process."""

    _writing = threading.Lock()

    def find(self, path: str, find_all: bool = False, **kwargs: Any) -> Any:
        if path not in BUNDLES:
            return []
        file = self._write(path)
        return [file] if find_all else file

    def list(self, ignore_patterns: Iterable[str] | None) -> Iterator[tuple[str, FileSystemStorage]]:
        for bundle in BUNDLES:
            self._write(bundle)
            yield bundle, FileSystemStorage(_scratch().name)

    def _write(self, bundle: str) -> str:
        with self._writing:
            file = Path(_scratch().name, bundle)
            content = joined(bundle)
            # Another thread may be sending the file, so it is left alone unless a source has changed.
            if not file.exists() or file.read_bytes() != content:
                file.parent.mkdir(exist_ok=True)
                file.write_bytes(content)
            return str(file)
