"""The Celery task that runs exports and imports."""

from celery import shared_task

from archives.transfer_worker import run_waiting


@shared_task
def run_transfers() -> int:
    return run_waiting()
