"""Compressing an answer that is drawn for one request."""

import secrets
from gzip import GzipFile
from io import BytesIO

from django.http import HttpRequest
from django.middleware.gzip import GZipMiddleware, re_accepts_gzip

# On a page of posts, Django's level of 6 takes nearly twice as long, to save a twentieth of the bytes.
_LEVEL = 4


def takes_gzip(request: HttpRequest) -> bool:
    return bool(re_accepts_gzip.search(request.META.get("HTTP_ACCEPT_ENCODING", "")))


def gzipped(content: bytes) -> bytes:
    """As in Django's, a file name of random length keeps its size from telling what it holds (the BREACH attack)."""
    padding = "a" * secrets.randbelow(GZipMiddleware.max_random_bytes)
    packed = BytesIO()
    with GzipFile(padding, "wb", _LEVEL, packed, mtime=0) as file:
        file.write(content)
    return packed.getvalue()
