import pytest
from django.core import mail

from accounts.models import User
from campaigns.models import PackVersion
from notifications.sender import send_due
from play.members import create_campaign

PASSWORD = "rust and rain"


@pytest.fixture
def admin(db):
    return User.objects.create_superuser("admin@example.com", PASSWORD, name="Admin")


@pytest.fixture
def ada(admin):
    return User.objects.create_user("ada@example.com", PASSWORD, name="Ada")


@pytest.fixture
def gm(ada):
    version = PackVersion.objects.create(slug="blank", name="Blank", digest="0", data="{}")
    return create_campaign(user=ada, name="Saltmarsh", pack_version=version)


def sign_in(client, email="ada@example.com", password=PASSWORD, **extra):
    return client.post("/accounts/login/", {"login": email, "password": password}, **extra)


def signed_in(client):
    return client.get("/accounts/").status_code == 200


def mailed_link():
    send_due()
    return next(word for word in mail.outbox[-1].body.split() if "/accounts/" in word)
