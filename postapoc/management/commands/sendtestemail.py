import imaplib
import smtplib
import ssl
from argparse import ArgumentParser
from typing import Any

from django.conf import settings
from django.core.exceptions import ValidationError
from django.core.mail import send_mail
from django.core.management import BaseCommand, CommandError
from django.core.validators import validate_email

from notifications.mailbox import try_mailbox


class Command(BaseCommand):
    help = "Send one mail straight away and sign in to the mailbox for replies. Say what is wrong if either fails."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("email", nargs="+", help="where to send it")

    def handle(self, *args: Any, email: list[str], **options: Any) -> None:
        for address in email:
            try:
                validate_email(address)
            except ValidationError:
                raise CommandError(f"{address!r} is not a mail address.") from None
        try:
            send_mail(
                "Postapoc can send mail",
                f"This is a test from {settings.SITE_URL}.\n",
                from_email=None,
                recipient_list=email,
            )
        except OSError as error:
            raise CommandError(f"{_explain(error)}\n({error})") from None
        if settings.EMAIL_CONFIGURED:
            self.stdout.write(f"{settings.EMAIL_HOST} took the mail from {settings.DEFAULT_FROM_EMAIL}.")
        else:
            self.stdout.write(f"EMAIL_URL is not set, so the mail was written to {settings.EMAIL_FILE_PATH}.")
        if not settings.IMAP_URL:
            return
        try:
            try_mailbox(settings.IMAP_URL)
        except (OSError, imaplib.IMAP4.error) as error:
            advice = "Check its host, user and password. Many mailboxes need IMAP switched on, and an app password."
            raise CommandError(f"The mailbox in IMAP_URL can't be read. {advice}\n({error})") from None
        self.stdout.write(f"Replies to {settings.REPLY_ADDRESS} can be read.")


def _explain(error: OSError) -> str:
    if not settings.EMAIL_CONFIGURED:
        return f"The mail could not be written to {settings.EMAIL_FILE_PATH}."
    server = f"{settings.EMAIL_HOST}, port {settings.EMAIL_PORT}"
    match error:
        case smtplib.SMTPAuthenticationError():
            return "The server refused the user or password in EMAIL_URL. Many mailboxes need an app password."
        case smtplib.SMTPSenderRefused():
            return f"The server won't send from {settings.DEFAULT_FROM_EMAIL}. Set POSTAPOC_FROM_EMAIL."
        case smtplib.SMTPRecipientsRefused() | smtplib.SMTPDataError():
            return "The server won't take mail for that address. It may want a user and password in EMAIL_URL."
        case ssl.SSLError() | smtplib.SMTPNotSupportedError():
            return f"There was no secure way in to {server}. Use smtp+tls:// for port 587 and smtp+ssl:// for 465."
    return f"No mail server answered at {server}. Check EMAIL_URL, and that your provider doesn't block the port."
