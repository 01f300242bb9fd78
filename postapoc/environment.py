"""Reads the site's settings from environment variables, and explains the wrong ones."""

import difflib
import os
import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from email.utils import formataddr, parseaddr
from pathlib import Path
from typing import TypeVar
from urllib.parse import SplitResult, unquote, urlsplit

T = TypeVar("T")

PACKAGE_DIR = Path(__file__).resolve().parent
# A wheel carries the templates and static files inside the package. A checkout has them at its root.
IN_CHECKOUT = (PACKAGE_DIR.parent / "manage.py").is_file() and (PACKAGE_DIR.parent / "templates").is_dir()
ASSETS_DIR = PACKAGE_DIR.parent if IN_CHECKOUT else PACKAGE_DIR
LOOPBACK = ("127.0.0.1", "localhost", "::1")
NAMES = (
    "DATABASE_URL",
    "EMAIL_URL",
    "IMAP_URL",
    "REDIS_URL",
    "SITE_URL",
    "POSTAPOC_ALLOWED_HOSTS",
    "POSTAPOC_BACKUP_DIR",
    "POSTAPOC_COMPILED_QUERIES",
    "POSTAPOC_DATA_DIR",
    "POSTAPOC_DEBUG",
    "POSTAPOC_FROM_EMAIL",
    "POSTAPOC_HSTS",
    "POSTAPOC_MAIL_DELAY",
    "POSTAPOC_NIGHTLY_BACKUP",
    "POSTAPOC_OPEN_SIGNUP",
    "POSTAPOC_RATE_LIMITS",
    "POSTAPOC_REPLY_ADDRESS",
    "POSTAPOC_SECRET_KEY",
    "POSTAPOC_TRUSTED_PROXIES",
)
# `serve` sets this for its children.
SERVING = "_POSTAPOC_SERVING"
_HSTS_REACHES = ("off", "host", "subdomains", "preload")
# The site hands out, clears or backs up whatever is in these folders of the data directory.
_NO_PLACE_FOR_BACKUPS = ("cache", "mail", "queue", "static", "transfers", "uploads")


class SettingsError(Exception):
    """The site can't start as it is set up. The message says why."""


@dataclass(frozen=True)
class Smtp:
    host: str
    port: int
    user: str
    password: str
    starttls: bool
    ssl: bool


@dataclass(frozen=True)
class Environment:
    data_dir: Path
    site_url: str
    allowed_hosts: list[str]
    database_url: str
    redis_url: str
    smtp: Smtp | None
    imap_url: str
    from_email: str
    reply_address: str
    mail_delay: int
    secret_key: str
    debug: bool
    open_signup: bool
    rate_limits: bool
    trusted_proxies: int
    compiled_queries: bool = True
    backup_dir: Path | None = None
    nightly_backup: bool = True
    hsts: str = "subdomains"

    @property
    def https(self) -> bool:
        return self.site_url.startswith("https:")


def read_environment(variables: Mapping[str, str] = os.environ) -> Environment:
    """An empty variable counts as unset. All problems are reported at once, and never with a password in them."""
    problems: list[str] = []

    def read(name: str, parse: Callable[[str], T], default: T) -> T:
        text = variables.get(name, "").strip()
        # Some ways of setting a variable, such as Docker's --env-file, leave the quotes on.
        if len(text) > 1 and text[0] == text[-1] and text[0] in "'\"":
            text = text[1:-1]
        try:
            return parse(text) if text else default
        except ValueError as error:
            problems.append(f"{name} {error}")
            return default

    site_url = read("SITE_URL", _site_url, "http://127.0.0.1:8000")
    host = urlsplit(site_url).hostname or ""
    smtp = read("EMAIL_URL", _smtp, None)
    imap_url = read("IMAP_URL", _imap_url, "")
    mailbox = unquote(urlsplit(imap_url).username or "")
    other_hosts = read("POSTAPOC_ALLOWED_HOSTS", str, "").replace(",", " ").split()
    environment = Environment(
        data_dir=read("POSTAPOC_DATA_DIR", _folder, _default_data_dir()),
        site_url=site_url,
        allowed_hosts=[_as_in_a_url(name) for name in (host, *LOOPBACK, *other_hosts)],
        database_url=read("DATABASE_URL", _database_url, ""),
        redis_url=read("REDIS_URL", _redis_url, ""),
        smtp=smtp,
        imap_url=imap_url,
        from_email=read("POSTAPOC_FROM_EMAIL", _sender, f"Postapoc <{_default_sender(smtp, host)}>"),
        reply_address=read("POSTAPOC_REPLY_ADDRESS", _address, mailbox if "@" in mailbox else ""),
        mail_delay=read("POSTAPOC_MAIL_DELAY", _seconds, 60),
        secret_key=read("POSTAPOC_SECRET_KEY", _secret_key, ""),
        debug=read("POSTAPOC_DEBUG", _switch, False),
        open_signup=read("POSTAPOC_OPEN_SIGNUP", _switch, False),
        rate_limits=read("POSTAPOC_RATE_LIMITS", _switch, True),
        trusted_proxies=read("POSTAPOC_TRUSTED_PROXIES", _count, 0),
        compiled_queries=read("POSTAPOC_COMPILED_QUERIES", _switch, True),
        backup_dir=read("POSTAPOC_BACKUP_DIR", _folder, None),
        nightly_backup=read("POSTAPOC_NIGHTLY_BACKUP", _switch, True),
        hsts=read("POSTAPOC_HSTS", _hsts, "subdomains"),
    )
    for name in _NO_PLACE_FOR_BACKUPS:
        taken = environment.data_dir / name
        if environment.backup_dir and environment.backup_dir.is_relative_to(taken):
            problems.append(f"POSTAPOC_BACKUP_DIR must be outside {taken}, which the site uses for other files.")
    if imap_url and not environment.reply_address:
        problems.append("IMAP_URL signs in without a full address, so set POSTAPOC_REPLY_ADDRESS to that mailbox's.")
    # The part before the @ may be 64 characters long (RFC 5321), and a + and the token take 33.
    if len(environment.reply_address.partition("@")[0]) > 31:
        problems.append("POSTAPOC_REPLY_ADDRESS may have 31 characters before the @, to leave room for a token.")
    if problems:
        raise SettingsError("\n".join(problems))
    return environment


def misspelt_names(variables: Mapping[str, str] = os.environ) -> dict[str, str]:
    """Variables that look meant for the site but are not read, each with the nearest real name."""
    return {
        name: difflib.get_close_matches(name, NAMES, n=1, cutoff=0)[0]
        for name in variables
        if name.startswith("POSTAPOC_") and name not in NAMES
    }


def _default_data_dir() -> Path:
    if IN_CHECKOUT:
        return ASSETS_DIR / "data"
    return Path(os.environ.get("XDG_DATA_HOME") or os.path.expanduser("~/.local/share")) / "postapoc"


def _default_sender(smtp: Smtp | None, host: str) -> str:
    if smtp and "@" in smtp.user:
        return smtp.user
    # An IP address can't stand after the @ as it is.
    if not re.search("[a-z]$", host):
        return "postapoc@localhost"
    return f"postapoc@{host}"


def _as_in_a_url(host: str) -> str:
    """Django compares an IPv6 address with its brackets on."""
    if host.count(":") > 1 and "[" not in host:
        return f"[{host}]"
    return host


def _folder(text: str) -> Path:
    try:
        return Path(text).expanduser().resolve()
    except RuntimeError as error:
        raise ValueError(f"must be a folder, and “{text}” leads nowhere: {error}") from None


def _hsts(text: str) -> str:
    if text.lower() not in _HSTS_REACHES:
        raise ValueError(f"must be one of {', '.join(_HSTS_REACHES)}, not “{text}”.")
    return text.lower()


def _switch(text: str) -> bool:
    if text.lower() in ("1", "true", "yes", "on"):
        return True
    if text.lower() in ("0", "false", "no", "off"):
        return False
    raise ValueError(f"must be on or off, not “{text}”.")


def _count(text: str) -> int:
    if not re.fullmatch("[0-9]", text):
        raise ValueError(f"must be the number of proxies in front of the site, such as 1, not “{text}”.")
    return int(text)


def _seconds(text: str) -> int:
    if not re.fullmatch("[0-9]{1,4}", text):
        raise ValueError(f"must be a number of seconds from 0 to 9999, not “{text}”.")
    return int(text)


def _secret_key(text: str) -> str:
    if len(text) < 50:
        raise ValueError("must be at least 50 random characters. Leave it unset to have one made.")
    return text


def _address(text: str) -> str:
    address = parseaddr(text)[1]
    if not re.fullmatch(r"[^@\s]+@[^@\s]+", address) or "\n" in text:
        raise ValueError(f"must be a mail address, such as game@example.com, not “{text}”.")
    return address


def _sender(text: str) -> str:
    name = parseaddr(text)[0] or "Postapoc"
    return formataddr((name, _address(text)))


def _split(text: str, example: str, *schemes: str, needs_host: bool = True) -> SplitResult:
    advice = f"It should look like {example}."
    try:
        url = urlsplit(text)
        # A / # or ? in a password ends the host early, and pushes the @ into what follows.
        garbled = url.port == 0 or bool(url.fragment) or "@" in url.path + url.query
    except ValueError:
        garbled = True
    if garbled:
        raise ValueError(f"can't be read. {advice} In a password, write / as %2F, # as %23, ? as %3F and [ as %5B.")
    if url.scheme not in schemes:
        starts = " or ".join(f"{scheme}://" for scheme in schemes)
        raise ValueError(f"must start with {starts}. {advice}")
    if needs_host and not url.hostname:
        raise ValueError(f"names no server. {advice}")
    return url


def _site_url(text: str) -> str:
    url = _split(text, "https://play.example.com", "https", "http")
    if url.path.strip("/") or url.query or url.username or " " in url.netloc:
        raise ValueError("must be a host with nothing after it, such as https://play.example.com.")
    usual_port = {"https": ":443", "http": ":80"}[url.scheme]
    host = url.netloc.lower().removesuffix(usual_port)
    return f"{url.scheme}://{host.encode('idna').decode()}"


def _database_url(text: str) -> str:
    example = "postgres://user:password@host/name"
    url = _split(text, example, "postgres", "postgresql", "sqlite", needs_host=False)
    if not url.path.strip("/"):
        raise ValueError(f"names no database. It should look like {example}.")
    return text


def _redis_url(text: str) -> str:
    _split(text, "redis://host:6379/0", "redis", "rediss")
    return text


def _imap_url(text: str) -> str:
    example = "imaps://game@example.com:password@imap.example.com"
    url = _split(text, example, "imaps", "imap")
    if not (url.username and url.password):
        raise ValueError(f"needs a user and a password. It should look like {example}.")
    if re.search(r'[^ -~]|["\\&]', unquote(url.path)):
        raise ValueError("may name a folder only in plain ASCII, without &, quotes or backslashes.")
    return text


def _smtp(text: str) -> Smtp:
    example = "smtp+tls://game@example.com:password@smtp.example.com:587"
    url = _split(text, example, "smtp", "smtp+tls", "smtp+ssl", "smtps")
    host = url.hostname or ""
    port = url.port or {"smtp": 25, "smtp+tls": 587}.get(url.scheme, 465)
    # People write smtps for both kinds of encryption, and the port tells which they mean.
    ssl = url.scheme == "smtp+ssl" or port == 465 or (url.scheme == "smtps" and port not in (25, 587))
    # A password never crosses a network in the clear.
    starttls = not ssl and (url.scheme != "smtp" or (bool(url.password) and host not in LOOPBACK))
    return Smtp(host, port, unquote(url.username or ""), unquote(url.password or ""), starttls, ssl)
