import re

import pytest

from postapoc.checks import check_environment
from postapoc.environment import NAMES, SettingsError, Smtp, read_environment
from tests.support.processes import free_port
from tests.support.site import ROOT, postapoc


def test_the_defaults_are_private_and_empty_means_unset():
    env = read_environment(dict.fromkeys(NAMES, " "))
    assert env == read_environment({})
    assert (env.debug, env.open_signup, env.rate_limits, env.trusted_proxies) == (False, False, True, 0)


@pytest.mark.parametrize(
    "typed", ["https://play.example.com", " HTTPS://Play.Example.com/\r", '"https://play.example.com:443"']
)
def test_the_site_address_as_people_type_it(typed):
    env = read_environment({"SITE_URL": typed})
    assert (env.site_url, env.allowed_hosts[0]) == ("https://play.example.com", "play.example.com")


@pytest.mark.parametrize(
    ("url", "expected"),
    [
        ("smtp://localhost:2525", Smtp("localhost", 2525, "", "", False, False)),
        ("smtp://me:pw@mail.test:587", Smtp("mail.test", 587, "me", "pw", True, False)),
        ("smtp+tls://me@x.test:a+b@c%2F@mail.test", Smtp("mail.test", 587, "me@x.test", "a+b@c/", True, False)),
        ("smtp+ssl://me%40x.test:pw@mail.test", Smtp("mail.test", 465, "me@x.test", "pw", False, True)),
        ("smtps://me:pw@mail.test", Smtp("mail.test", 465, "me", "pw", False, True)),
        ("smtps://me:pw@mail.test:587", Smtp("mail.test", 587, "me", "pw", True, False)),
    ],
)
def test_mail_servers(url, expected):
    assert read_environment({"EMAIL_URL": url}).smtp == expected


def test_one_mailbox_gives_the_sender_and_the_reply_address():
    env = read_environment({"EMAIL_URL": "smtp://g@x.test:pw@mail.test", "IMAP_URL": "imaps://g@x.test:pw@mail.test"})
    assert (env.from_email, env.reply_address) == ("Postapoc <g@x.test>", "g@x.test")


WRONG = [
    ("SITE_URL", "play.example.com", "must start with https://"),
    ("SITE_URL", "https://example.com/game", "nothing after it"),
    ("DATABASE_URL", "mysql://me:hunter2@db/x", "must start with postgres://"),
    ("DATABASE_URL", "postgres://me:hunter2@db", "names no database"),
    ("DATABASE_URL", "postgres://me:hunter2/x@db/x", "write / as %2F"),
    ("EMAIL_URL", "smtp://me:hunter2#@mail", "# as %23"),
    ("EMAIL_URL", "smtp://", "names no server"),
    ("IMAP_URL", "imaps://me:hunter2@mail", "set POSTAPOC_REPLY_ADDRESS"),
    ("IMAP_URL", "imaps://g@x.test@mail", "needs a user and a password"),
    ("IMAP_URL", "imaps://g@x.test:hunter2@mail/Entw%C3%BCrfe", "plain ASCII"),
    ("REDIS_URL", "localhost:6379", "must start with redis://"),
    ("POSTAPOC_BACKUP_DIR", str(ROOT / "data/static/backups"), "must be outside"),
    ("POSTAPOC_BACKUP_DIR", "~nobody-of-this-name/backups", "must be a folder"),
    ("POSTAPOC_HSTS", "always", "must be one of"),
    ("POSTAPOC_DEBUG", "maybe", "on or off"),
    ("POSTAPOC_FROM_EMAIL", "nobody", "must be a mail address"),
    ("POSTAPOC_MAIL_DELAY", "-1", "number of seconds"),
    ("POSTAPOC_REPLY_ADDRESS", "g" * 32 + "@example.com", "31 characters"),
    ("POSTAPOC_SECRET_KEY", "hunter2", "at least 50"),
    ("POSTAPOC_TRUSTED_PROXIES", "yes", "number of proxies"),
]


@pytest.mark.parametrize(("name", "value", "words"), WRONG)
def test_a_wrong_setting_is_named_and_its_password_is_not(name, value, words):
    with pytest.raises(SettingsError, match=f"{name} .*{re.escape(words)}") as caught:
        read_environment({name: value})
    assert "hunter2" not in str(caught.value)


@pytest.mark.parametrize(
    ("args", "variables", "words"),
    [
        (["serve"], {"REDIS_URL": "x", "EMAIL_URL": "y"}, "EMAIL_URL must.*\nREDIS_URL must"),
        (["serve"], {"SITE_URL": "https://play.example.com"}, "Set POSTAPOC_TRUSTED_PROXIES=1"),
        (["migrate"], {"POSTAPOC_DATA_DIR": "/dev/null/data"}, "can't be made a folder"),
        (["serve"], {"DATABASE_URL": "postgres://me:hunter2@127.0.0.1:{port}/x"}, "DATABASE_URL names can't be opened"),
    ],
)
def test_the_command_explains_a_wrong_setting_without_a_traceback(tmp_path, args, variables, words):
    variables = {name: value.format(port=free_port()) for name, value in variables.items()}
    port = ["--port", free_port()] if args == ["serve"] else []
    done = postapoc(*args, *port, data_dir=tmp_path, **variables)
    assert done.returncode == 1
    assert re.search(words, done.stderr)
    assert "Traceback" not in done.stderr
    assert "hunter2" not in done.stderr


def test_doubtful_settings_get_a_warning(settings, monkeypatch):
    assert check_environment() == []
    monkeypatch.setenv("POSTAPOC_OPEN_SIGN_UP", "on")
    settings.EMAIL_CONFIGURED, settings.EMAIL_HOST = True, "smtp.example.com"
    assert [warning.hint for warning in check_environment()] == [
        "Did you mean POSTAPOC_OPEN_SIGNUP?",
        "Set SITE_URL to the address that people use.",
        "Set POSTAPOC_FROM_EMAIL.",
    ]


def test_the_deployment_check_is_clean_behind_https(tmp_path):
    https = {"SITE_URL": "https://play.example.com", "POSTAPOC_TRUSTED_PROXIES": "1"}
    done = postapoc("check", "--deploy", "--fail-level=WARNING", data_dir=tmp_path, **https)
    assert done.returncode == 0, done.stderr


@pytest.mark.parametrize(
    ("reach", "header"),
    [
        ("", "max-age=31536000; includeSubDomains"),
        ("host", "max-age=31536000"),
        ("Preload", "max-age=31536000; includeSubDomains; preload"),
        ("off", "None"),
    ],
)
def test_hsts_reaches_as_far_as_the_host_asks(tmp_path, reach, header):
    ask = """
from django.test import Client
print(Client().get("/healthz", secure=True, headers={"host": "localhost"}).get("Strict-Transport-Security"))
"""
    done = postapoc("shell", "-v0", "-c", ask, data_dir=tmp_path, SITE_URL="https://localhost", POSTAPOC_HSTS=reach)
    assert done.stdout.strip() == header, done.stderr


@pytest.mark.parametrize("name", NAMES)
def test_every_setting_is_documented_and_reaches_the_containers(name):
    assert f"`{name}`" in (ROOT / "docs/settings.md").read_text()
    assert name in (ROOT / "docker-compose.yml").read_text()
