import imaplib
import smtplib
import ssl
from argparse import ArgumentParser
from typing import Any

from django.conf import settings
from django.core.exceptions import ValidationError
from django.core.mail import EmailMessage
from django.core.management import BaseCommand, CommandError
from django.core.validators import validate_email

from notifications.mailbox import folder_holding, try_mailbox
from notifications.models import new_token
from notifications.server_replies import blames_the_site

SECONDS_TO_ARRIVE = 60


class Command(BaseCommand):
    help = "Send one mail straight away and try a reply address. Say what is wrong if either fails."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("email", nargs="+", help="where to send it")

    def handle(self, *args: Any, email: list[str], **options: Any) -> None:
        for address in email:
            try:
                validate_email(address)
            except ValidationError:
                raise CommandError(f"{address!r} is not a mail address.") from None
        _send("Postapoc can send mail", to=email)
        if settings.EMAIL_CONFIGURED:
            self.stdout.write(f"{settings.EMAIL_HOST} took the mail from {settings.DEFAULT_FROM_EMAIL}.")
        else:
            self.stdout.write(f"EMAIL_URL is not set, so the mail was written to {settings.EMAIL_FILE_PATH}.")
        try:
            self.try_replies()
        except (OSError, imaplib.IMAP4.error) as error:
            advice = "Check its host, user and password. Many mailboxes need IMAP switched on, and an app password."
            raise CommandError(f"The mailbox in IMAP_URL can't be read. {advice}\n({error})") from None

    def try_replies(self) -> None:
        if settings.IMAP_URL:
            try_mailbox(settings.IMAP_URL)
            self.stdout.write(f"Replies to {settings.REPLY_ADDRESS} can be read.")
        if not (settings.EMAIL_CONFIGURED and settings.REPLY_ADDRESS):
            return
        token = new_token()
        name, _, domain = settings.REPLY_ADDRESS.rpartition("@")
        address = f"{name}+{token}@{domain}"
        advice = f"Replies need a mailbox that delivers {name}+anything@{domain} to {settings.REPLY_ADDRESS}."
        try:
            _send(f"Postapoc can take replies {token}", to=[address])
        except CommandError as error:
            raise CommandError(f"A mail to {address} was not taken. {advice}\n{error}") from None
        if not settings.IMAP_URL:
            self.stdout.write(f"A mail was sent to {address}. Check that your mail server passes it to receive-mail.")
            return
        self.stdout.write(f"Waiting for a mail to {address}…")
        folder = folder_holding(settings.IMAP_URL, token, seconds=SECONDS_TO_ARRIVE)
        if folder is None:
            raise CommandError(f"The mail to {address} did not arrive in {SECONDS_TO_ARRIVE} seconds. {advice}")
        self.stdout.write(f"It arrived in {folder}, so replies will too.")


def _send(subject: str, *, to: list[str]) -> None:
    text = f"This is a test from {settings.SITE_URL}.\n"
    try:
        EmailMessage(subject, text, to=to, headers={"Auto-Submitted": "auto-generated"}).send()
    except OSError as error:
        raise CommandError(f"{_explain(error)}\n({error})") from None


def _explain(error: OSError) -> str:
    if not settings.EMAIL_CONFIGURED:
        return f"The mail could not be written to {settings.EMAIL_FILE_PATH}."
    server = f"{settings.EMAIL_HOST}, port {settings.EMAIL_PORT}"
    match error:
        case smtplib.SMTPAuthenticationError():
            return "The server refused the user or password in EMAIL_URL. Many mailboxes need an app password."
        case smtplib.SMTPSenderRefused():
            return f"The server won't send from {settings.DEFAULT_FROM_EMAIL}. Set POSTAPOC_FROM_EMAIL."
        case smtplib.SMTPRecipientsRefused() | smtplib.SMTPDataError() if blames_the_site(str(error)):
            return f"The server won't send from {settings.DEFAULT_FROM_EMAIL} just now, whoever the mail is for."
        case smtplib.SMTPRecipientsRefused() | smtplib.SMTPDataError():
            return "The server won't take mail for that address. It may want a user and password in EMAIL_URL."
        case ssl.SSLError() | smtplib.SMTPNotSupportedError():
            return f"There was no secure way in to {server}. Use smtp+tls:// for port 587 and smtp+ssl:// for 465."
    return f"No mail server answered at {server}. Check EMAIL_URL, and that your provider doesn't block the port."
