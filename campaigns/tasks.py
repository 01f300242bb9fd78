"""The Celery task that erases deleted campaigns."""

from celery import shared_task

from campaigns.purge import purge_deleted


@shared_task
def purge_deleted_campaigns() -> int:
    return purge_deleted()
