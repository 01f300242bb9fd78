from celery import shared_task

from threads.pictures import discard_unused


@shared_task
def discard_unused_pictures() -> int:
    return discard_unused()
