import gc
import os
from importlib import import_module

from django.conf import settings
from django.core.wsgi import get_wsgi_application

# A page makes thousands of objects that need no collector to free them.
gc.set_threshold(10_000)
os.environ.setdefault("DJANGO_SETTINGS_MODULE", "postapoc.settings")
application = get_wsgi_application()
# Django would load the views at the first request.
import_module(settings.ROOT_URLCONF)

# What is loaded by now stays for good, and the web processes share it as long as the collector leaves it alone.
gc.freeze()
