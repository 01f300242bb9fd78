"""Make the site and the archive that later versions must open: python -m tests.archives.release FOLDER"""

import os
import sys
import tempfile
from importlib import import_module
from pathlib import Path

import django

from postapoc.environment import NAMES


def main(folder):
    if folder.exists():
        sys.exit(f"{folder} is already there. What a release made is never made again.")
    with tempfile.TemporaryDirectory() as scratch:
        for name in NAMES:
            os.environ.pop(name, None)
        os.environ.update(POSTAPOC_DATA_DIR=scratch, DJANGO_SETTINGS_MODULE="postapoc.settings")
        os.environ.update(POSTAPOC_SECRET_KEY="a key for fixtures, which guards nothing " * 2)
        django.setup()
        import_module("tests.archives.whole_site").write_fixtures(folder)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
