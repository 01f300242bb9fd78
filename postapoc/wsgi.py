import gc
import os
from collections.abc import Iterable
from contextlib import closing
from importlib import import_module
from typing import Any

from django.conf import settings
from django.core.wsgi import get_wsgi_application
from django.http import HttpResponse

# A page makes thousands of objects that need no collector to free them.
gc.set_threshold(10_000, 3, 3)
os.environ.setdefault("DJANGO_SETTINGS_MODULE", "postapoc.settings")
_django_application = get_wsgi_application()
# Django would load the views at the first request.
import_module(settings.ROOT_URLCONF)

# What is loaded by now stays for good, and the web processes share it as long as the collector leaves it alone.
gc.freeze()


def application(environ: Any, start_response: Any) -> Iterable[bytes]:
    response: Any = _django_application(environ, start_response)
    # A file may come back in the server's own wrapper, which is no response at all.
    if not isinstance(response, HttpResponse):
        return response  # type: ignore[no-any-return]
    # Granian sends a list in one go. Anything else goes piece by piece, from thread to thread.
    with closing(response):
        return [response.content]
