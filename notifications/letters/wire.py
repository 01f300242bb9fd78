"""A message in the form that every mail server takes."""

from email.charset import BASE64, QP, Charset
from email.message import Message
from email.policy import compat32
from typing import Any

from django.core.mail import EmailMultiAlternatives

# RFC 5322's limit. At the usual 78, a long address is folded away from its header's name, and some providers miss it.
_LONGEST_LINE = 998
# Quoted-printable writes a byte above 127 as three, so past this share of them base64 is shorter.
_MOST_QUOTED = 1 / 6


class SevenBitMessage(EmailMultiAlternatives):
    """Django writes 8-bit bodies, but does not ask the server for 8BITMIME (RFC 6152)."""

    def message(self, **options: Any) -> Any:
        message = super().message(**options)
        message.policy = compat32.clone(max_line_length=_LONGEST_LINE)
        for part in message.walk():
            if not part.is_multipart() and part["Content-Transfer-Encoding"] != "7bit":
                _encode(part)
        return message

    def size(self) -> int:
        """In bytes, as it is sent."""
        return len(self.message().as_bytes(linesep="\r\n"))


def _encode(part: Message) -> None:
    data = part.get_payload(decode=True)
    assert isinstance(data, bytes)
    high_bytes = len(data) - len(data.decode("ascii", "ignore"))
    charset = Charset("utf-8")
    charset.body_encoding = QP
    text = data.decode()
    if high_bytes > len(data) * _MOST_QUOTED:
        charset.body_encoding = BASE64
        # Nothing can mend the line ends once they are in base64.
        text = text.replace("\r\n", "\n").replace("\n", "\r\n")
    del part["Content-Transfer-Encoding"]
    part.set_payload(text, charset)
