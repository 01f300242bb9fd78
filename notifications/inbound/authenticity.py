"""What the receiving mail server found out about a message's sender."""

import re
from email.message import Message

from notifications.inbound.message import headers

# A quoted string or a (comment), either of which may repeat words that the sender chose
_ASIDE = re.compile(r'"(?>(?:[^"\\]|\\.)*)"|\([^()]*+\)')
# "mx.example.com; dmarc=fail". Microsoft leaves out the server's name.
_DMARC = re.compile(r"(?:^|;)\s*dmarc(?:/\d+)?\s*=\s*(\w+)")


def failed_dmarc(message: Message) -> bool:
    """Whether the domain in "From" did not vouch for the message (RFC 8601).

    Each server adds its headers at the top, so the first verdict is our own server's. Anyone may have written the rest.
    """
    for results in headers(message, "Authentication-Results"):
        if verdicts := _DMARC.findall(_ASIDE.sub(" ", results.lower())):
            return "fail" in verdicts
    return False
