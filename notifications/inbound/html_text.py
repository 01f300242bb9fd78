"""HTML mail as the plain text that its writer would have typed, with quotes behind `>`."""

import re
from dataclasses import dataclass
from html.parser import HTMLParser

import nh3

from notifications.inbound.message import clean
from notifications.inbound.signatures import has_command

_PARAGRAPHS = {"p", "h1", "h2", "h3", "h4", "h5", "h6", "ul", "ol", "table", "pre"}
_BLOCKS = _PARAGRAPHS | {"div", "blockquote", "li", "tr", "section", "article", "dt", "dd", "center"}
_TAGS = _BLOCKS | {"br", "hr", "td", "th", "span", "img"}
_SIGNATURES = {
    "gmail_signature",
    "gmail_signature_prefix",
    "moz-signature",
    "protonmail_signature_block",
    "Signature",
    "ms-outlook-mobile-signature",
    "composer_signature",
    "ymail_android_signature",
    "k9mail-signature",
    "_rc_sig",
}
# These mark where the original begins, and it runs to the end of the message.
_ORIGINALS = {"divRplyFwdMsg", "appendonsend", "mail-editor-reference-message-container", "OLK_SRC_BODY_SECTION"}
_QUOTES = {"yahoo_quoted", "protonmail_quote", "zmail_extra"}
_NO_MARGIN = re.compile(r"margin(-bottom)?:\s*0")
_MAX_DEPTH = 5


@dataclass
class _Open:
    tag: str
    quote: bool
    signature: bool
    spaced: bool
    items: int = 0


class _Reader(HTMLParser):
    def __init__(self, *, keep_signature: bool) -> None:
        super().__init__()
        self.keep_signature = keep_signature
        self.lines: list[str] = []
        self.line: list[str] = []
        self.open: list[_Open] = []
        self.depth = self.signatures = self.preformatted = 0
        self.finished = False

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        values = {name: value or "" for name, value in attrs}
        names = {values.get("id", ""), *values.get("class", "").split()}
        if names & _ORIGINALS:
            self.end_line()
            self.finished = True
        if tag == "br":
            self.end_line(even_if_empty=True)
        elif tag == "hr":
            self.end_line()
            self.handle_data("---")
            self.end_line()
        elif tag == "img":
            # Some programs send an emoji as a picture of itself.
            alt = values.get("alt", "")
            self.handle_data(alt if len(alt) <= 2 and not alt.isascii() else "")
        else:
            self.enter(tag, names, values.get("style", ""))

    def enter(self, tag: str, names: set[str], style: str) -> None:
        # Outlook makes a paragraph, with no space around it, of every line.
        spaced = tag in _PARAGRAPHS and "MsoNormal" not in names and not _NO_MARGIN.search(style)
        # Gmail's indent button makes a blockquote with no border.
        quote = (tag == "blockquote" and not re.search(r"border:\s*none", style)) or bool(names & _QUOTES)
        element = _Open(tag, quote, bool(names & _SIGNATURES) and not self.keep_signature, spaced)
        self.boundary(element)
        if tag == "li" and self.open:
            self.open[-1].items += 1
            self.handle_data(f"{self.open[-1].items}. " if self.open[-1].tag == "ol" else "- ")
        self.open.append(element)
        self.count(element, 1)

    def handle_endtag(self, tag: str) -> None:
        if self.open and self.open[-1].tag == tag:
            element = self.open.pop()
            self.boundary(element)
            self.count(element, -1)

    def count(self, element: _Open, step: int) -> None:
        self.depth += step * element.quote
        self.signatures += step * element.signature
        self.preformatted += step * (element.tag == "pre")

    def boundary(self, element: _Open) -> None:
        if element.tag in _BLOCKS:
            self.end_line()
        if element.spaced and self.lines and self.lines[-1].strip("> "):
            self.end_line(even_if_empty=True)
        if element.tag in ("td", "th"):
            self.handle_data(" ")

    def handle_data(self, data: str) -> None:
        if self.finished or self.signatures:
            return
        if not self.preformatted:
            self.line.append(re.sub(r"[ \t\n]+", " ", data))
            return
        first, *others = data.split("\n")
        self.line.append(first)
        for other in others:
            self.end_line(even_if_empty=True)
            self.line.append(other)

    def end_line(self, *, even_if_empty: bool = False) -> None:
        text = "".join(self.line)
        self.line = []
        if not self.preformatted:
            text = re.sub(" +", " ", text).lstrip(" ")
        if (text or even_if_empty) and not self.finished:
            self.lines.append("> " * min(self.depth, _MAX_DEPTH) + text.replace("\xa0", " "))


def html_to_text(html: str) -> str:
    # nh3 parses as a browser does, so what comes out is well nested, with no style sheet or script.
    tidy = nh3.clean(
        html,
        tags=_TAGS,
        clean_content_tags={"script", "style", "title"},
        attributes={"*": {"class", "id", "style"}, "img": {"alt"}},
    )
    text = _read(tidy, keep_signature=False)
    whole = _read(tidy, keep_signature=True)
    lines = text.split("\n")
    boxed = list(set(whole.split("\n")) - set(lines))
    # People do type their reply, or the end of it, inside the signature's box.
    nothing_else = all(line.startswith(">") or line.rstrip().endswith(":") for line in lines if line.strip())
    return whole if nothing_else or has_command(boxed) else text


def _read(html: str, *, keep_signature: bool) -> str:
    reader = _Reader(keep_signature=keep_signature)
    reader.feed(html)
    reader.close()
    reader.end_line()
    while reader.finished and reader.lines and reader.lines[-1].strip() in ("", "---"):
        reader.lines.pop()
    return clean("\n".join(reader.lines))
