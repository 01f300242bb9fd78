"""The Celery app. The database records what is owed, so a task that is lost is simply made up for by the next."""

import os
from datetime import UTC, datetime

from celery import Celery

from postapoc.environment import read_environment

# Seconds between runs.
SCHEDULE = {
    "postapoc.tasks.heartbeat": 10,
    "notifications.tasks.deliver": 3,
    "notifications.tasks.post_scheduled": 10,
    "notifications.tasks.fetch_replies": 30,
    "notifications.tasks.remind": 60,
    "notifications.tasks.review": 600,
    "archives.tasks.run_transfers": 3,
    "archives.tasks.back_up": 600,
    "campaigns.tasks.purge_deleted_campaigns": 3600,
    "campaigns.tasks.forget_join_requests": 3600,
    "threads.tasks.discard_unused_pictures": 24 * 3600,
    "postapoc.tasks.tidy": 24 * 3600,
}
_LONG_AGO = datetime(2000, 1, 1, tzinfo=UTC)
_LEAST_SECONDS_TO_EXPIRE = 30

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "postapoc.settings")
_environment = read_environment()

app = Celery("postapoc")
app.conf.update(
    task_ignore_result=True,
    worker_enable_remote_control=False,
    worker_hijack_root_logger=False,
    worker_redirect_stdouts=False,
    worker_prefetch_multiplier=16,
    broker_connection_retry_on_startup=True,
    broker_connection_max_retries=None,
    # Beat keeps no file for a crash to spoil. Every task is due when it starts, and expires when the next is due.
    beat_scheduler="celery.beat:Scheduler",
    beat_schedule={
        task: {
            "task": task,
            "schedule": seconds,
            "last_run_at": _LONG_AGO,
            "options": {"expires": max(seconds, _LEAST_SECONDS_TO_EXPIRE)},
        }
        for task, seconds in SCHEDULE.items()
    },
)
if _environment.redis_url:
    app.conf.broker_url = _environment.redis_url
    app.conf.broker_transport_options = {"socket_timeout": 10, "socket_connect_timeout": 5}
else:
    app.conf.broker_url = "localhost"
    app.conf.broker_transport = "postapoc.broker:Transport"
    app.conf.broker_transport_options = {"folder": str(_environment.data_dir / "queue")}
app.autodiscover_tasks()
