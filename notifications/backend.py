"""The mail backend that puts Django's own mail in the outbox."""

from collections.abc import Sequence

from django.core.mail import EmailMessage
from django.core.mail.backends.base import BaseEmailBackend

from notifications.outbox import queue_message


class OutboxBackend(BaseEmailBackend):
    """Lets code below this package, such as a password reset, send through the outbox."""

    def send_messages(self, email_messages: Sequence[EmailMessage]) -> int:
        for message in email_messages:
            queue_message(message)
        return len(email_messages)
