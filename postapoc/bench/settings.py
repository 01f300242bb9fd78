"""The site's own settings, with the floor's address and a count of queries."""

from postapoc import settings as _site
from postapoc.settings import *  # noqa: F403

# A new site is backed up as it starts, which would be timed along with the first cases.
NIGHTLY_BACKUP = False
ROOT_URLCONF = "postapoc.bench.urls"
MIDDLEWARE = ["postapoc.bench.post_limit.lift", "postapoc.bench.query_counter.count_queries", *_site.MIDDLEWARE]
