import logging
import re

# Invitations, resets, unsubscribe links and reply addresses all carry a long run of these characters.
_TOKEN = re.compile(r"(?:(?<=[/=+])|(?<=%2F))[\w:%.-]{20,}", re.ASCII)
_PASSWORD = re.compile(r"(://[^/\s:]*:)[^/\s]+@")


def scrub(text: str) -> str:
    return "\n".join(
        line if line.startswith('  File "') else _TOKEN.sub("[hidden]", _PASSWORD.sub(r"\1[hidden]@", line))
        for line in text.split("\n")
    )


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
            record.msg, record.args, record.exc_info = "%s", (record.exc_info[1],), None
        return True
