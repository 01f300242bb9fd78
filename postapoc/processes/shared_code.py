"""What `serve` loads before it forks the web server and the worker, so that they hold one copy between them."""

import gc
from importlib import import_module

from django.template.loader import get_template
from django.urls import reverse


def load_shared_code() -> None:
    import_module("postapoc.wsgi")
    # Each of these is otherwise built at its first use, and both children use them all.
    reverse("home")
    get_template("partials/roll.html")
    import_module("django.db.models.sql.compiler")
    import_module("rulebook.format.pack").Pack.model_rebuild()
    import_module("rulebook.engine.data").Offer.model_rebuild()
    # The collector writes to every object that it looks at, and a page that a child writes to is no longer shared.
    gc.collect()
    gc.freeze()
