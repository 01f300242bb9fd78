"""What every request passes through: guards, error pages and the log."""

import email
import gzip
import logging

import pytest
from celery.beat import ScheduleEntry, Scheduler
from django.core.mail import send_mail
from django.core.management import CommandError, call_command
from django.http import HttpResponse
from django.test import Client

from postapoc.celery import app
from postapoc.logs import DiscreetFormatter, scrub
from postapoc.middleware import CompressText
from tests.support.processes import free_port
from tests.support.site import ROOT, postapoc

pytestmark = pytest.mark.django_db
TOKEN = "k35YmelK6M-U6JSrVqZP3SVJZ_fMCu7W"


def test_pages_are_compressed_and_allow_no_inline_script(client):
    response = client.get("/accounts/login/", headers={"Accept-Encoding": "gzip"})
    assert response["Content-Encoding"] == "gzip"
    assert "default-src 'self'" in response["Content-Security-Policy"]
    assert "unsafe" not in response["Content-Security-Policy"]


@pytest.mark.parametrize("path", ["/invitation/a%00b/", f"/c/{2**63}/members/", "/admin/", "/uploads/x.png"])
def test_addresses_that_name_nothing(client, path):
    assert client.get(path).status_code == 404


def test_an_unknown_host_is_explained(client):
    response = client.get("/accounts/login/", headers={"Host": "other.example.com"})
    assert (response.status_code, "set SITE_URL" in response.text) == (400, True)


def test_a_huge_body_is_refused_unread(client):
    response = client.post("/accounts/login/", CONTENT_LENGTH=str(2**30))
    assert (response.status_code, "50 MB" in response.text) == (413, True)


def test_a_stale_form_hands_its_text_back_unless_another_site_sent_it():
    client, form = Client(enforce_csrf_checks=True), {"text": "<b>Rook runs</b>"}
    response = client.post("/accounts/login/", form)
    assert (response.status_code, "&lt;b&gt;Rook runs" in response.text) == (403, True)
    assert "Rook" not in client.post("/accounts/login/", form, headers={"Sec-Fetch-Site": "cross-site"}).text


def test_a_forwarded_scheme_is_not_believed_by_default(client):
    assert not client.get("/healthz", headers={"X-Forwarded-Proto": "https"}).wsgi_request.is_secure()


@pytest.mark.parametrize(
    "text",
    [
        f"Not Found: /invitation/{TOKEN}/",
        f"Forbidden: /accounts/password/reset/key/1-{TOKEN}/",
        f"GET /accounts/login/?next=%2Finvitation%2F{TOKEN}%2F",
        f"refused play+{TOKEN}@example.com",
    ],
)
def test_tokens_stay_out_of_the_log(text):
    record = logging.makeLogRecord({"msg": "%s", "args": (text,), "exc_info": (ValueError, ValueError(text), None)})
    line = DiscreetFormatter().format(record)
    assert TOKEN[:10] not in line
    assert line.count(text[:8]) == 2


def test_passwords_stay_out_of_the_log_and_plain_paths_stay_in():
    assert scrub("redis://:pw@host/0 for /c/1/members/") == "redis://:[hidden]@host/0 for /c/1/members/"


def test_a_task_that_beat_cannot_queue_takes_one_line_of_the_log(caplog, monkeypatch):
    def refuse(*args, **kwargs):
        raise ConnectionError("Connection refused.")

    monkeypatch.setattr(app, "send_task", refuse)
    Scheduler(app, lazy=True).apply_entry(ScheduleEntry("tick", "tick", schedule=3, app=app))
    assert caplog.text.endswith("Couldn't apply scheduled task tick: Connection refused.\n")
    assert caplog.text.count("\n") == 1


def test_without_a_mail_server_each_mail_is_an_eml_file(settings, tmp_path):
    settings.EMAIL_BACKEND, settings.EMAIL_FILE_PATH = "postapoc.mailfiles.EmailBackend", tmp_path / "mail"
    for _ in range(2):
        send_mail("Hello", "Zoë rolls 7–9", None, ["ada@example.com"])
    files = list((tmp_path / "mail").glob("*.eml"))
    assert len(files) == 2
    assert email.message_from_bytes(files[0].read_bytes()).get_payload(decode=True).decode() == "Zoë rolls 7–9"


def test_sendtestemail_sends_or_says_what_is_wrong(settings, smtp):
    settings.EMAIL_BACKEND, settings.EMAIL_CONFIGURED = "django.core.mail.backends.smtp.EmailBackend", True
    settings.EMAIL_HOST, settings.EMAIL_PORT = "127.0.0.1", smtp.port
    call_command("sendtestemail", "ada@example.com")
    assert smtp.find("ada@example.com", settings.SITE_URL)
    with pytest.raises(CommandError, match="not a mail address"):
        call_command("sendtestemail", "ada")
    settings.EMAIL_USE_TLS = True
    with pytest.raises(CommandError, match="no secure way in"):
        call_command("sendtestemail", "ada@example.com")
    settings.EMAIL_PORT = free_port()
    with pytest.raises(CommandError, match="No mail server answered"):
        call_command("sendtestemail", "ada@example.com")


def test_reloading_the_address_of_a_form_gives_no_blank_page(client, table):
    client.force_login(table.user("GM"))
    response = client.get(f"/c/{table.campaign.pk}/invitations/")
    assert (response.status_code, response["Allow"], "only takes a form" in response.text) == (405, "POST", True)


@pytest.mark.parametrize(
    ("is_signed_in", "megabytes", "is_refused"), [(True, 200, False), (True, 400, True), (False, 200, True)]
)
def test_only_someone_signed_in_may_send_a_big_module(client, django_user_model, is_signed_in, megabytes, is_refused):
    if is_signed_in:
        client.force_login(django_user_model.objects.create_user("gm@example.com", name="Gem"))
    # The length is judged before anything is read, so the request needs no body.
    response = client.get("/packs/import/", CONTENT_LENGTH=str(megabytes * 2**20))
    assert response.status_code == (413 if is_refused else 200)


def test_a_file_goes_out_through_a_server_that_wraps_files_as_runserver_does(tmp_path):
    code = """
import io, sys
from wsgiref.handlers import SimpleHandler
from wsgiref.util import setup_testing_defaults
from postapoc.wsgi import application
request = {"PATH_INFO": "/static/css/base.css"}
setup_testing_defaults(request)
SimpleHandler(io.BytesIO(), sys.stdout.buffer, sys.stderr, request).run(application)
"""
    done = postapoc("shell", "-v0", "-c", code, data_dir=tmp_path)
    assert done.stdout.startswith("HTTP/1.0 200 OK"), done.stderr
    assert done.stdout.endswith((ROOT / "static/css/base.css").read_text())


def test_a_long_page_is_compressed_to_a_length_that_varies(rf):
    page = b"The road goes on. " * 2000
    compress = CompressText(lambda request: HttpResponse(page))
    answers = [compress(rf.get("/", headers={"Accept-Encoding": "gzip"})) for _ in range(20)]
    for answer in answers:
        assert gzip.decompress(answer.content) == page
        assert (answer["Content-Length"], answer["Vary"]) == (str(len(answer.content)), "Accept-Encoding")
    assert len({len(answer.content) for answer in answers}) > 1
    assert compress(rf.get("/")).content == page
