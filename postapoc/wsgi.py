import gc
import os

from django.core.wsgi import get_wsgi_application

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "postapoc.settings")
application = get_wsgi_application()

# What is loaded by now stays for good, and a page makes thousands of objects that need no collector to free them.
gc.freeze()
gc.set_threshold(10_000)
