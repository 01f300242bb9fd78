"""HTML mail as the plain text that its writer would have typed, with quotes behind `>`."""

import re
from collections import Counter
from dataclasses import dataclass

from notifications.inbound.html_tokens import End, Start, tokens_of
from notifications.inbound.message import clean
from notifications.inbound.signatures import has_command

_PARAGRAPHS = {"p", "h1", "h2", "h3", "h4", "h5", "h6", "ul", "ol", "table", "pre"}
_BLOCKS = _PARAGRAPHS | {"div", "blockquote", "li", "tr", "section", "article", "dt", "dd", "center"}
_TAGS = _BLOCKS | {"br", "hr", "td", "th", "span", "img"}
# These need no end tag before the next of their kind.
_ENDED_BY_THE_NEXT = {"p", "li", "dt", "dd", "tr", "td", "th"}
# The ids and classes that mail programs give to the box around a signature.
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
# style="margin: 0" or style="margin-bottom:0cm"
_NO_MARGIN = re.compile(r"margin(-bottom)?:\s*0")
# style="border: none"
_NO_BORDER = re.compile(r"border:\s*none")
_MAX_DEPTH = 5


@dataclass
class _Open:
    tag: str
    quote: bool
    signature: bool
    spaced: bool
    items: int = 0


class _Reader:
    def __init__(self, *, keep_signature: bool) -> None:
        self.keep_signature = keep_signature
        self.lines: list[str] = []
        self.line: list[str] = []
        self.open: list[_Open] = []
        # How many of the open elements are of each kind.
        self.open_tags: Counter[str] = Counter()
        self.open_quotes = 0
        self.open_signatures = 0
        self.met_signature = False
        self.finished = False

    def handle_starttag(self, tag: str, values: dict[str, str]) -> None:
        if tag not in _TAGS:
            return
        if tag in _ENDED_BY_THE_NEXT and self.open and self.open[-1].tag == tag:
            self.leave()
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
            if len(alt) <= 2 and not alt.isascii():
                self.handle_data(alt)
        else:
            self.enter(tag, names, values.get("style", ""))

    def enter(self, tag: str, names: set[str], style: str) -> None:
        # Outlook makes a paragraph, with no space around it, of every line.
        from_outlook = any(name.startswith("Mso") for name in names)
        spaced = tag in _PARAGRAPHS and not from_outlook and not _NO_MARGIN.search(style)
        # Gmail's indent button makes a blockquote with no border.
        quote = (tag == "blockquote" and not _NO_BORDER.search(style)) or bool(names & _QUOTES)
        signature = bool(names & _SIGNATURES) and not self.keep_signature
        element = _Open(tag, quote=quote, signature=signature, spaced=spaced)
        self.boundary(element)
        if tag == "li" and self.open:
            parent = self.open[-1]
            parent.items += 1
            if parent.tag == "ol":
                self.handle_data(f"{parent.items}. ")
            else:
                self.handle_data("- ")
        self.open.append(element)
        self.count(element, 1)

    def handle_endtag(self, tag: str) -> None:
        """It ends whatever was left open inside its element too."""
        still_open = self.open_tags[tag] - 1
        while self.open_tags[tag] > max(still_open, 0):
            self.leave()

    def leave(self) -> None:
        element = self.open.pop()
        self.boundary(element)
        self.count(element, -1)

    def count(self, element: _Open, step: int) -> None:
        if element.quote:
            self.open_quotes += step
        if element.signature:
            self.open_signatures += step
            self.met_signature = True
        self.open_tags[element.tag] += step

    def boundary(self, element: _Open) -> None:
        if element.tag in _BLOCKS:
            self.end_line()
        if element.spaced and self.lines and self.lines[-1].strip("> "):
            self.end_line(even_if_empty=True)
        if element.tag in ("td", "th"):
            self.handle_data(" ")

    def handle_data(self, data: str) -> None:
        if self.finished or self.open_signatures:
            return
        if not self.open_tags["pre"]:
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
        if not self.open_tags["pre"]:
            text = re.sub(" +", " ", text).lstrip(" ")
        if (text or even_if_empty) and not self.finished:
            self.lines.append("> " * min(self.open_quotes, _MAX_DEPTH) + text.replace("\xa0", " "))


def html_to_text(html: str) -> str:
    reader = _read(html, keep_signature=False)
    text = _text_of(reader)
    if not reader.met_signature:
        return text
    whole = _text_of(_read(html, keep_signature=True))
    lines = text.split("\n")
    signature_lines = list(set(whole.split("\n")) - set(lines))
    # People do type their reply, or the end of it, inside the signature's box.
    nothing_else = all(line.startswith(">") or line.rstrip().endswith(":") for line in lines if line.strip())
    if nothing_else or has_command(signature_lines):
        return whole
    return text


def _read(html: str, *, keep_signature: bool) -> _Reader:
    reader = _Reader(keep_signature=keep_signature)
    for token in tokens_of(html):
        if isinstance(token, Start):
            reader.handle_starttag(token.tag, token.attributes)
        elif isinstance(token, End):
            reader.handle_endtag(token.tag)
        else:
            reader.handle_data(token)
        if reader.finished:
            break
    reader.end_line()
    return reader


def _text_of(reader: _Reader) -> str:
    # Drop the rule that was drawn above the original.
    while reader.finished and reader.lines and reader.lines[-1].strip() in ("", "---"):
        reader.lines.pop()
    return clean("\n".join(reader.lines))
