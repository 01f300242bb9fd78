"""The site's settings on scratch data. DATABASE_URL picks the database; no other setting is taken from outside."""

import atexit
import os
import shutil
import tempfile

from postapoc.environment import NAMES

for name in set(NAMES) - {"DATABASE_URL"}:
    os.environ.pop(name, None)
os.environ["POSTAPOC_MAIL_DELAY"] = "0"
os.environ["POSTAPOC_DATA_DIR"] = tempfile.mkdtemp(prefix="postapoc-tests-")
atexit.register(shutil.rmtree, os.environ["POSTAPOC_DATA_DIR"], ignore_errors=True)

from postapoc.settings import *  # noqa: E402, F403
from postapoc.settings import CACHES, DATA_DIR, DATABASES  # noqa: E402

PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
CACHES["default"] = {"BACKEND": "django.core.cache.backends.locmem.LocMemCache", "LOCATION": "default"}
DATABASES["default"]["CONN_MAX_AGE"] = 0
if "sqlite" in DATABASES["default"]["ENGINE"]:
    # A file, so that each thread of a live server has a connection of its own, as on a real site.
    DATABASES["default"]["TEST"] = {"NAME": str(DATA_DIR / "test.sqlite3")}
    DATABASES["default"]["OPTIONS"]["init_command"] = "PRAGMA journal_mode=WAL; PRAGMA synchronous=OFF"
else:
    DATABASES["default"].get("OPTIONS", {}).pop("pool", None)
