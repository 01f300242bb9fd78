import os
import shutil
from datetime import timedelta

import pytest
import time_machine
from django.core.mail import EmailMessage
from django.utils import timezone

from accounts.models import User
from archives.tasks import back_up
from notifications import pauses
from notifications.addresses import address_digest, mark_dead
from notifications.models import Mail, Unfetched
from notifications.outbox import queue_message
from notifications.status import dead_addresses, record_mailbox_read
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


@pytest.fixture
def admin(client, db, settings, tmp_path):
    """The browser of the administrator of a site on which all is well."""
    settings.DATA_DIR = tmp_path
    settings.EMAIL_CONFIGURED = True
    settings.IMAP_URL = "imaps://game@example.com:hunter2@imap.example.com"
    heartbeat()
    record_mailbox_read()
    client.force_login(User.objects.create_user("ada@example.com", is_admin=True))
    return client


def is_told(browser):
    return 'id="site-troubles"' in browser.get("/").text


def backdate(path, age):
    then = (timezone.now() - age).timestamp()
    path.touch()
    os.utime(path, (then, then))


def refuse_mail(data, monkeypatch):
    for _ in range(3):
        pauses.pause(pauses.smtp_server(), "535 bad password")
    return "535 bad password"


def refuse_the_mailbox(data, monkeypatch):
    for _ in range(3):
        pauses.pause(pauses.imap_server(), "No entry to imaps://game:hunter2@imap.example.com")
    return "No entry"


def leave_the_mailbox_unread(data, monkeypatch):
    backdate(data / "mailbox-read", timedelta(hours=1))
    return "Not being read"


def keep_a_message_back(data, monkeypatch):
    Unfetched.objects.create(folder="inbox", uid=1, created_at=timezone.now() - timedelta(hours=1))
    return "1 message"


def stop_the_worker(data, monkeypatch):
    backdate(data / "heartbeat", timedelta(hours=1))
    return "Silent"


def fill_the_disk(data, monkeypatch):
    usage = shutil.disk_usage(data)._replace(free=2**20)
    monkeypatch.setattr(shutil, "disk_usage", lambda path: usage)
    return "nearly full"


def fail_a_backup(data, monkeypatch):
    (data / "backups").write_text("a file")
    back_up()
    return "File exists"


def miss_backups(data, monkeypatch):
    backdate(data / "last-backup", timedelta(days=3))
    return "Overdue"


@pytest.mark.parametrize(
    "fault",
    [
        refuse_mail,
        refuse_the_mailbox,
        leave_the_mailbox_unread,
        keep_a_message_back,
        stop_the_worker,
        fill_the_disk,
        pytest.param(fail_a_backup, marks=pytest.mark.sqlite_only),
        pytest.param(miss_backups, marks=pytest.mark.sqlite_only),
    ],
)
def test_only_the_administrator_is_told_of_trouble_and_the_status_page_explains_it(admin, tmp_path, monkeypatch, fault):
    assert not is_told(admin)
    explanation = fault(tmp_path, monkeypatch)
    assert is_told(admin)
    page = admin.get("/site/").text
    assert explanation in page
    assert "hunter2" not in page
    User.objects.update(is_admin=False)
    assert not is_told(admin)


def test_one_failure_of_the_mail_server_is_shown_but_calls_nobody(admin):
    pauses.pause(pauses.smtp_server(), "421 busy")
    assert not is_told(admin)
    assert "421 busy" in admin.get("/site/").text


def test_the_notice_costs_others_nothing(admin, monkeypatch):
    looks = []
    monkeypatch.setattr("postapoc.troubles.last_heartbeat", lambda: looks.append("look"))
    admin.get("/")
    User.objects.update(is_admin=False)
    admin.get("/")
    assert looks == ["look"]


@pytest.mark.sqlite_only
def test_the_status_page_shows_the_last_backup(admin, transactional_db, tmp_path):
    back_up()
    [made] = (tmp_path / "backups").iterdir()
    assert made.name in admin.get("/site/").text


@pytest.mark.postgres_only
def test_on_postgres_the_status_page_says_how_to_back_up(admin, tmp_path):
    back_up()
    assert not (tmp_path / "backups").exists()
    assert not is_told(admin)
    assert "pg_dump" in admin.get("/site/").text


def test_the_administrator_revives_a_dead_address(admin):
    for address in ("bo@example.com", "cy@example.com"):
        User.objects.create_user(address)
        mark_dead(address_digest(address))
    assert 'value="bo@example.com"' in admin.get("/site/").text
    for sent in ("bo@example.com", "bo@example.com", "", "\0"):
        assert admin.post("/site/revive/", {"address": sent}).status_code == 302
    assert [address for address, _ in dead_addresses()] == ["cy@example.com"]
