"""BBCode and the other paired marks. Each pair becomes two markers; a tag with no partner stays as text."""

import re
from dataclasses import dataclass
from html import escape

from threads.markup import markers
from threads.markup.colours import nearest_colour
from threads.markup.links import is_link, picture_or_link
from threads.markup.typed_text import code_spans, shadow, too_tangled

MOST_DEPTH = 16

_TAG = re.compile(
    r"\[(?P<slash>/?)(?P<name>[bius]|strike|quote|url|img|colou?r|list|ooc|spoiler|center|size|font|hr|\*)"
    rf"(?:(?: *=|(?<=quote) )(?P<value>[^\]\n{markers.SIGN}]{{0,2000}}))?\]"
    r"|(?P<pair>\(\((?!\()|\)\)(?!\))|\|\|)"
    r"|^(?P<tildes>~{3,}+) *+$"
    r"|^ *+/(?P<line>me|ooc)\b:? *+",
    re.IGNORECASE | re.MULTILINE | re.ASCII,
)
_CODE = re.compile(r"\[code[^\]]*\](.*)\[/code\]", re.IGNORECASE | re.DOTALL)
_SIMPLE = {"b": "strong", "i": "em", "u": "u", "s": "s", "strike": "s"}
_OOC = ('<span class="ooc">', "</span>")
_SPOILER = ('<span class="spoiler" tabindex="0">', "</span>")


@dataclass(frozen=True)
class Tag:
    typed: str
    html: str
    block: bool = False
    # An inline tag that is open at the end of a paragraph is closed there and opened again in the next.
    closer: str = ""
    closes: bool = False


class _Pairer:
    def __init__(self, source: str, speaker: str) -> None:
        self.source, self.plain, self.speaker = source, shadow(source), speaker
        self.swaps: list[tuple[int, int, Tag]] = []
        self.open: list[tuple[str, re.Match[str], list[re.Match[str]]]] = []

    def swap(self, start: int, end: int, html: str, *, block: bool = False, closer: str = "") -> None:
        closes = not block and not closer and html.startswith("</")
        self.swaps.append((start, end, Tag(self.source[start:end], html, block, closer, closes)))

    def read(self, tag: re.Match[str]) -> None:
        name = (tag["name"] or "").lower().replace("colour", "color")
        if tag["line"]:
            self.line(tag)
        elif tag["tildes"] or name == "hr":
            self.swap(*tag.span(), "" if tag["slash"] else "<hr>", block=True)
        elif name == "*":
            if self.open and self.open[-1][0] == "list":
                self.open[-1][2].append(tag)
        elif tag["pair"] == "||":
            line_start = self.plain.rfind("\n", 0, tag.start()) + 1
            if not re.match(r" *\|[^|]", self.plain[line_start : line_start + 8]) and not self.close("||", tag):
                self.open.append(("||", tag, []))
        elif tag["slash"] or tag["pair"] == "))":
            self.close(name or "((", tag)
        else:
            self.open.append((name or "((", tag, []))
        if len(self.open) > MOST_DEPTH:
            del self.open[0]

    def line(self, tag: re.Match[str]) -> None:
        end = self.plain.find("\n", tag.end())
        end = len(self.plain) if end < 0 else end
        emote = f'<span class="emote">{escape(self.speaker)} '
        self.swap(*tag.span(), emote if tag["line"].lower() == "me" else _OOC[0], closer="</span>")
        self.swap(end, end, "</span>")

    def close(self, name: str, closer: re.Match[str]) -> bool:
        index = next((i for i in reversed(range(len(self.open))) if self.open[i][0] == name), None)
        if index is None:
            return False
        _, opener, items = self.open.pop(index)
        inside = self.source[opener.end() : closer.start()]
        value = self.source[opener.start("value") : opener.end("value")].strip(" \"'“”‘’") if opener["value"] else ""
        if name == "img" or (name == "url" and not value):
            self.address(name, inside.strip(), opener.start(), closer.end())
        elif blocks := _blocks(name, value, inside, bool(items)):
            self.swap(*opener.span(), blocks[0], block=True)
            for item in items[1:]:
                self.swap(*item.span(), "</li><li>", block=True)
            for item in items[:1]:
                self.swap(*item.span(), "<li>", block=True)
            self.swap(*closer.span(), blocks[1], block=True)
        elif inline := _inline(name, value, inside):
            self.swap(*opener.span(), inline[0], closer=inline[1])
            self.swap(*closer.span(), inline[1])
        return True

    def address(self, name: str, address: str, start: int, end: int) -> None:
        href = _with_scheme(address)
        if name == "img" and (html := picture_or_link(href, "")):
            self.swap(start, end, html)
        elif is_link(href):
            self.swap(start, end, f'<a href="{escape(href)}">{escape(address)}</a>')


def _with_scheme(address: str) -> str:
    return "https://" + address if re.match(r"[\w-]+(\.[\w-]+)+(/|$)", address[:300]) else address


def _blocks(name: str, value: str, inside: str, has_items: bool) -> tuple[str, str] | None:
    if name == "quote":
        who = re.split(r'[;"]|, post:', value.removeprefix("author="))[0][:80]
        return '<blockquote dir="auto">' + (f"<cite>{escape(who)}</cite>" if who else ""), "</blockquote>"
    if name == "center":
        return '<div class="align-center">', "</div>"
    if name == "list" and has_items:
        return ('<ol dir="auto">', "</li></ol>") if value else ('<ul dir="auto">', "</li></ul>")
    if name == "spoiler" and (value or "\n" in inside):
        return f'<details class="spoiler-block"><summary>{escape(value or "Spoiler")}</summary>', "</details>"
    return None


def _inline(name: str, value: str, inside: str) -> tuple[str, str] | None:
    if name in _SIMPLE and not value:
        return f"<{_SIMPLE[name]}>", f"</{_SIMPLE[name]}>"
    if name in ("size", "font") and value:
        return "<span>", "</span>"
    if name in ("ooc", "(("):
        return _OOC
    if name in ("spoiler", "||") and inside.strip():
        return _SPOILER
    if name == "color" and (colour := nearest_colour(value)):
        return f'<span class="colour-{colour}">', "</span>"
    if name == "url" and "\n" not in inside and is_link(href := _with_scheme(value)):
        return f'<a href="{escape(href)}">', "</a>"
    return None


def pair_tags(source: str, speaker: str) -> tuple[str, list[Tag]]:
    """The source with markers for its tags, and the tags by number."""
    pairer = _Pairer(source, speaker)
    for start, end in code_spans(source):
        code = _CODE.fullmatch(source, start, end)
        if code and markers.SIGN not in code[1]:
            html = "<code>" + escape(code[1].strip("\n")) + "</code>"
            pairer.swap(start, end, f"<pre>{html}</pre>" if "\n" in code[1] else html, block="\n" in code[1])
    for tag in _TAG.finditer(pairer.plain):
        pairer.read(tag)
    if len(pairer.swaps) > 10_000:
        raise too_tangled()
    kept: list[str] = []
    tags: list[Tag] = []
    at = 0
    for start, end, swap in sorted(pairer.swaps, key=lambda one: one[:2]):
        if start >= at:
            mark = markers.marker(markers.TAG, len(tags))
            kept += [source[at:start], f"\n{_quote_marks(source, start)}".join(("", mark, "")) if swap.block else mark]
            tags.append(swap)
            at = end
    return "".join(kept) + source[at:], tags


def _quote_marks(source: str, at: int) -> str:
    """What keeps a block tag inside the `>` quote that it was typed in."""
    start = source.rfind("\n", 0, at) + 1
    marks = re.match(r"(?: ?>){1,8} ?", source[start : min(at, start + 20)])
    return marks[0] if marks else ""
