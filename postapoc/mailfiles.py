"""Where mail goes on a site with no mail server: one .eml file a message. `notifications.retention` deletes them."""

import secrets
from collections.abc import Sequence

from django.conf import settings
from django.core.mail import EmailMessage
from django.core.mail.backends.base import BaseEmailBackend
from django.utils import timezone

from accounts.files import appearing_whole


class EmailBackend(BaseEmailBackend):
    def send_messages(self, email_messages: Sequence[EmailMessage]) -> int:
        for message in email_messages:
            name = f"{timezone.now():%Y%m%d-%H%M%S-%f}-{secrets.token_hex(3)}.eml"
            with appearing_whole(settings.EMAIL_FILE_PATH / name) as partial:
                partial.write_bytes(message.message().as_bytes())
        return len(email_messages)
