"""The Celery tasks that run exports, imports and the nightly backup."""

from celery import shared_task

from archives.nightly_backups import back_up_if_due
from archives.transfer_worker import run_waiting


@shared_task
def run_transfers() -> int:
    return run_waiting()


@shared_task
def back_up() -> None:
    back_up_if_due()
