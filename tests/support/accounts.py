"""Signing in as a person does, with a password."""

from django.core import mail

from notifications.sender import send_due

PASSWORD = "rust and rain"


def sign_in(visitor, email="ada@example.com", password=PASSWORD, **extra):
    return visitor.client.post("/accounts/login/", {"login": email, "password": password}, **extra)


def signed_in(visitor):
    return visitor.status_of("/accounts/") == 200


def mailed_link():
    send_due()
    return next(word for word in mail.outbox[-1].body.split() if "/accounts/" in word)
