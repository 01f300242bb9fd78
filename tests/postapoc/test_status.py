from datetime import timedelta

import time_machine
from django.core.mail import EmailMessage
from django.utils import timezone

from accounts.models import User
from notifications.models import Mail
from notifications.outbox import queue_message
from postapoc.tasks import heartbeat


def test_the_status_page_shows_a_silent_worker_and_late_mail_to_the_administrator_alone(client, db, settings, tmp_path):
    settings.DATA_DIR = tmp_path
    user = User.objects.create_user("ada@example.com")
    client.force_login(user)
    assert client.get("/site/").status_code == 404
    User.objects.update(is_admin=True)
    assert "Silent" in client.get("/site/").text

    heartbeat()
    page = client.get("/site/").text
    assert "Running" in page
    assert "Empty" in page

    queue_message(EmailMessage("A private subject", "Private words", to=["bo@example.com"]))
    Mail.objects.update(attempts=1, error="Connection refused")
    assert "Retrying" in client.get("/site/").text
    with time_machine.travel(timezone.now() + timedelta(hours=2, minutes=1)):
        page = client.get("/site/").text
    assert "Silent" in page
    assert "Late" in page
    assert page.count("2 hours ago") == 2
    assert "rivate" not in page
