"""Templates are indented for whoever reads them. Pages are sent without that indentation."""

import re

from django.template import Origin
from django.template.loaders import filesystem

_INDENTATION = re.compile(r"^ +", re.MULTILINE)


class Loader(filesystem.Loader):
    """A thread page would otherwise be a tenth longer, and take that much longer to compress.

    Only a template's own lines are changed, once, when it is first read. Line breaks stay, so words stay apart.
    """

    def get_contents(self, origin: Origin) -> str:
        source = super().get_contents(origin)
        if origin.name.endswith(".html"):
            return _INDENTATION.sub("", source)
        return source
