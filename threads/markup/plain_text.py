"""Our HTML as plain text, for mail and search. Slots keep their markers."""

import re
from html.parser import HTMLParser

from threads.markup import markers

_BLOCKS = {"p", "div", "pre", "blockquote", "details", "summary", "cite", "table", "ul", "ol"}
_BLOCKS |= {f"h{level}" for level in range(1, 7)}
_AROUND = {"ooc": ("((", "))"), "spoiler": ("||", "||"), "secret-label": ("", ":"), "secret": ("[", "]")}
_AROUND["spoiler-block"] = _AROUND["spoiler"]


class _Reader(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.open: list[tuple[str, dict[str, str | None], list[str]]] = [("", {}, [])]
        self.counts: list[int | None] = []

    def handle_data(self, data: str) -> None:
        self.open[-1][2].append(data)

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        found = dict(attrs)
        if tag in ("br", "hr", "img"):
            self.handle_data({"br": "\n", "hr": "\n\n* * *\n\n", "img": f"[{found.get('alt')}]"}[tag])
            return
        if tag in ("ul", "ol"):
            self.counts.append(int(found.get("start") or 1) if tag == "ol" else None)
        self.open.append((tag, found, []))

    def handle_endtag(self, tag: str) -> None:
        if any(name == tag for name, _, _ in self.open):
            while self.end() != tag:
                pass

    def end(self) -> str:
        tag, attrs, chunks = self.open.pop()
        text = self.dress(tag, attrs, "".join(chunks))
        self.handle_data("\n\n" + text.strip("\n") + "\n\n" if tag in _BLOCKS else text)
        return tag

    def dress(self, tag: str, attrs: dict[str, str | None], text: str) -> str:
        if slot := attrs.get("data-slot"):
            return markers.marker(markers.LINE if tag == "div" else markers.DICE, slot)
        if around := _AROUND.get((attrs.get("class") or "").partition(" ")[0]):
            return around[0] + _tidy(text) + around[1]
        if tag == "blockquote":
            return "\n".join(f"> {line}".rstrip() for line in _tidy(text).split("\n"))
        if tag in ("ul", "ol"):
            self.counts.pop()
        elif tag == "li":
            count = self.counts[-1] if self.counts else None
            if count is not None:
                self.counts[-1] = count + 1
            return ("- " if count is None else f"{count}. ") + re.sub(r"\n+", "\n  ", _tidy(text)) + "\n"
        elif tag == "a" and (href := attrs.get("href")) and href.removeprefix("mailto:") != text:
            return f"{text} ({href})"
        elif tag == "tr":
            return text.removesuffix(" | ") + "\n"
        return text + {"td": " | ", "th": " | ", "cite": ":"}.get(tag, "")


def _tidy(text: str) -> str:
    return re.sub(r"\n{3,}", "\n\n", text).strip()


def to_text(html: str) -> str:
    reader = _Reader()
    reader.feed(html)
    reader.close()
    while len(reader.open) > 1:
        reader.end()
    return _tidy("".join(reader.open[0][2]))
