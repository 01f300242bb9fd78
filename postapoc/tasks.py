from celery import shared_task
from django.core.management import call_command

from postapoc.heartbeat import record_heartbeat


@shared_task
def heartbeat() -> None:
    record_heartbeat()


@shared_task
def tidy() -> None:
    call_command("clearsessions")
