from django.apps import AppConfig
from django.core import checks
from django.db.backends.signals import connection_created

from postapoc.checks import check_environment
from postapoc.planner import limit_join_search


class PostapocConfig(AppConfig):
    name = "postapoc"

    def ready(self) -> None:
        checks.register(check_environment)
        connection_created.connect(limit_join_search)
