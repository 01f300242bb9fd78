"""Our HTML as plain text, for mail and search. Slots keep their markers."""

import re
from dataclasses import dataclass, field
from html import unescape
from html.parser import HTMLParser

from threads.markup import markers

_BLOCKS = {"p", "div", "pre", "blockquote", "details", "summary", "cite", "table", "ul", "ol"}
_BLOCKS |= {f"h{level}" for level in range(1, 7)}
# What is written before and after an element of each class.
_AROUND = {
    "ooc": ("((", "))"),
    "spoiler": ("||", "||"),
    "spoiler-block": ("||", "||"),
    "secret-label": ("", ":"),
    "secret": ("[", "]"),
}
_AFTER = {"td": " | ", "th": " | ", "cite": ":"}

# Most posts have only these tags, which add nothing to the text but line breaks.
_SIMPLE_TAG = re.compile(
    r'</?(?:em|strong|u|s)>|<span class="(?:speech|mention|emote)">|<span data-link=[^>]*>|</span>'
)
_PARAGRAPH_EDGE = re.compile(r'<p dir="auto">|</p>')


@dataclass
class _Element:
    tag: str
    attrs: dict[str, str | None]
    chunks: list[str] = field(default_factory=list)


class _Reader(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.open = [_Element("", {})]
        # For each open list, its next item's number, or None if it has bullets.
        self.next_numbers: list[int | None] = []

    def handle_data(self, data: str) -> None:
        self.open[-1].chunks.append(data)

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        values = dict(attrs)
        if tag == "br":
            self.handle_data("\n")
        elif tag == "hr":
            self.handle_data("\n\n* * *\n\n")
        elif tag == "img":
            self.handle_data(f"[{values.get('alt')}]")
        else:
            self.open.append(_Element(tag, values))
        if tag == "ol":
            self.next_numbers.append(int(values.get("start") or 1))
        elif tag == "ul":
            self.next_numbers.append(None)
        elif tag == "li" and self.next_numbers and (typed_number := values.get("value")):
            self.next_numbers[-1] = int(typed_number)

    def handle_endtag(self, tag: str) -> None:
        if not any(element.tag == tag for element in self.open):
            return
        while self.open[-1].tag != tag:
            self.end_element()
        self.end_element()

    def end_element(self) -> None:
        element = self.open.pop()
        text = self.text_of(element)
        if element.tag in _BLOCKS:
            text = "\n\n" + text.strip("\n") + "\n\n"
        self.handle_data(text)

    def text_of(self, element: _Element) -> str:
        tag = element.tag
        text = "".join(element.chunks)
        if slot := element.attrs.get("data-slot"):
            kind = markers.LINE if tag == "div" else markers.DICE
            return markers.marker(kind, slot)
        first_class = (element.attrs.get("class") or "").partition(" ")[0]
        if first_class in _AROUND:
            before, after = _AROUND[first_class]
            return before + _tidy(text) + after
        if tag == "blockquote":
            return "\n".join(f"> {line}".rstrip() for line in _tidy(text).split("\n"))
        if tag in ("ul", "ol"):
            self.next_numbers.pop()
        elif tag == "li":
            indented = re.sub(r"\n+", "\n  ", _tidy(text))
            return f"{self.next_bullet()} {indented}\n"
        elif tag == "a":
            href = element.attrs.get("href")
            # The address of a page would only clutter the sentence that names it.
            if href and first_class != "page-link" and href.removeprefix("mailto:") != text:
                return f"{text} ({href})"
        elif tag == "tr":
            return text.removesuffix(" | ") + "\n"
        return text + _AFTER.get(tag, "")

    def next_bullet(self) -> str:
        if not self.next_numbers or self.next_numbers[-1] is None:
            return "-"
        number = self.next_numbers[-1]
        self.next_numbers[-1] = number + 1
        return f"{number}."


def _tidy(text: str) -> str:
    return re.sub(r"\n{3,}", "\n\n", text).strip()


def to_text(html: str) -> str:
    simple = _PARAGRAPH_EDGE.sub("\n\n", _SIMPLE_TAG.sub("", html)).replace("<br>", "\n")
    if "<" not in simple:
        return _tidy(unescape(simple))
    reader = _Reader()
    reader.feed(html)
    reader.close()
    while len(reader.open) > 1:
        reader.end_element()
    return _tidy("".join(reader.open[0].chunks))
