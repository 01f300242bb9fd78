from django.apps import AppConfig
from django.core import checks

from postapoc.checks import check_environment


class PostapocConfig(AppConfig):
    name = "postapoc"

    def ready(self) -> None:
        checks.register(check_environment)
