"""What keeps secrets, and floods of stack traces, out of the log."""

import logging
import re

# Invitations, resets, unsubscribe links and reply addresses all carry a long run of these characters.
# It follows "/", "=", "+" or an escaped slash, as in "/invitation/TOKEN/" and "reply+TOKEN@example.com".
_TOKEN = re.compile(r"(?:(?<=[/=+])|(?<=%2F))[\w:%.-]{20,}", re.ASCII)
# The password in an address such as "smtp://user:PASSWORD@host".
_PASSWORD = re.compile(r"(://[^/\s:]*:)[^/\s]+@")


def scrub(text: str) -> str:
    """Hide the tokens and passwords in a text."""
    lines = []
    for line in text.split("\n"):
        # In a traceback, a long file name would be taken for a token.
        if not line.startswith('  File "'):
            line = _PASSWORD.sub(r"\1[hidden]@", line)
            line = _TOKEN.sub("[hidden]", line)
        lines.append(line)
    return "\n".join(lines)


class DiscreetFormatter(logging.Formatter):
    """Keeps tokens and passwords out of the log, tracebacks included."""

    def __init__(self) -> None:
        super().__init__("%(asctime)s %(levelname)s %(name)s: %(message)s", "%Y-%m-%d %H:%M:%S")

    def format(self, record: logging.LogRecord) -> str:
        return scrub(super().format(record))


class BeatInOneLine(logging.Filter):
    """While Redis is down, beat would log 13 KB of stack for each task that falls due, and fill the disk."""

    def filter(self, record: logging.LogRecord) -> bool:
        if record.exc_info and str(record.msg).startswith("Message Error"):
            error = record.exc_info[1]
            record.msg = "%s"
            record.args = (error,)
            record.exc_info = None
        return True
