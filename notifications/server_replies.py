"""What a mail server's refusal means: that the address is gone, that the site is at fault, or neither.

Servers use the status codes of RFC 3463 loosely, so their words count too. In doubt, an address is taken to be alive.
"""

import re

# The 5.1.1 of "550 5.1.1 User unknown", but no part of 10.5.1.1
STATUS = re.compile(r"(?<![\d.])([45]\.\d{1,3}\.\d{1,3})(?!\.?\d)")
# These say "other", so the server's words decide.
_VAGUE_STATUSES = {"5.0.0", "5.5.0"}
# No such mailbox, no such system, a malformed address, moved, a domain that takes no mail.
_DEAD_STATUSES = {"5.1.1", "5.1.2", "5.1.3", "5.1.6", "5.1.10"}
# It should mean a disabled mailbox, but Gmail also gives it to one that is getting too much mail.
_DISABLED_STATUS = "5.2.1"
# A bad sender's address or domain, and Gmail's daily cap.
_SITES_STATUSES = {"4.1.7", "4.1.8", "5.1.7", "5.1.8", "4.4.5", "5.4.5"}
# The server is closing the connection, or wants the site to sign in.
_SITES_CODES = ("421", "454", "530", "534", "535")
# Words in an address, as in "<spam@example.com>", say nothing of the fault.
_ADDRESS = re.compile(r"[^\s<>@]{1,64}@[^\s<>@]{1,255}")

# "User unknown" or "This user doesn't have a yahoo.com account"
_NO_SUCH_USER = re.compile(
    r"user unknown|unknown user|no such (user|mailbox|recipient)|does not exist|doesn't (exist|have an? .{0,30}account)"
    r"|unroute?able address|address not found|invalid (recipient|mailbox)|recipient not found"
)
_DISABLED = re.compile(r"disabled|inactive|deactivated|discontinued")
# Exim's "Sender verify failed" or Postfix's "Sender address rejected", but not "Returned to sender"
_BAD_SENDER = re.compile(
    r"\bsender('s)? (verif|address|domain|callout|rejected|refused|denied|unknown|not |is not |does not )"
    r"|(invalid|unknown|bad|unroute?able|verify|such|of|envelope) sender|verification failed for"
    r"|\b(from|return)[- ](address|path)|\bmail from ?(:|address|domain)|\bhelo\b|reverse (dns|hostname)|\bptr\b"
)
_BLOCKLISTED = re.compile(r"(block|black|deny) ?list|blocked using|spamhaus|\b(rbl|dnsbl)\b|reputation|client host")
# "Message contains a blacklisted URL" or "552 5.3.4 Message size exceeds fixed limit"
_BAD_CONTENT = re.compile(r"^552\b.*\b(size|large|big)\b|\b(urls?|uris?|surbl|uribl|contains)\b")
# "Daily user sending limit exceeded" or Outlook's "SubmissionQuotaExceededException"
_SENT_TOO_MUCH = re.compile(
    r"(sending|submission|relay|daily|hourly|outgoing|outbound) ?(message |mail )?(limit|quota|rate)"
    r"|(messages|mails) per (hour|day)"
)
# A rate, a full mailbox, a filter, or a warning that the server is still trying.
_MAY_PASS = re.compile(
    r"\brate\b|rate-?limit|too (many|quickly|fast)|quota|(box|is) full|storage|\bspam\b|\bblocked\b"
    r"|temporar|try again later|\bdelayed\b|still trying|\b4[25]\d[ -]"
)


def _words_of(reply: str) -> str:
    return " ".join(_ADDRESS.sub("", reply).lower().split())


def blames_the_site(reply: str) -> bool:
    """Whether the server would say the same of a mail to anyone."""
    words = _words_of(reply)
    if words.startswith(_SITES_CODES) or _SITES_STATUSES.intersection(STATUS.findall(words)):
        return True
    return any(pattern.search(words) for pattern in (_BAD_SENDER, _BLOCKLISTED, _SENT_TOO_MUCH))


def blames_the_content(reply: str) -> bool:
    """Whether it is about this one mail's size or links, though it may name a blocklist or come at MAIL FROM."""
    return bool(_BAD_CONTENT.search(_words_of(reply)))


def is_dead_address(reply: str) -> bool:
    """Whether a mail server's words mean that the mailbox is gone. A full one or a spam filter may relent."""
    words = _words_of(reply)
    if blames_the_site(reply) or _MAY_PASS.search(words):
        return False
    statuses = set(STATUS.findall(words)) - _VAGUE_STATUSES
    if statuses == {_DISABLED_STATUS}:
        return bool(_DISABLED.search(words) or _NO_SUCH_USER.search(words))
    if statuses:
        return statuses <= _DEAD_STATUSES
    return bool(_NO_SUCH_USER.search(words))
