"""BBCode and the other paired marks. Each pair becomes two markers; a tag with no partner stays as text."""

import re
from dataclasses import dataclass, field
from html import escape

from threads.markup import markers
from threads.markup.colours import nearest_colour
from threads.markup.links import is_link, picture_or_link
from threads.markup.page_links import typed_links
from threads.markup.typed_text import MASK, code_spans, shadow, too_tangled

MOST_DEPTH = 16

_MOST_TAGS = 10_000

_TAG = re.compile(
    # [b], [/b], [color=red], [quote author=Rook]
    r"\[(?P<slash>/?)(?P<name>[bius]|strike|quote|url|img|colou?r|list|ooc|spoiler|center|size|font|hr|\*)"
    rf"(?:(?: *=|(?<=quote) )(?P<value>[^\]\n{markers.SIGN}]{{0,2000}}))?\]"
    # Either end of ((out of character)) or of ||a spoiler||
    r"|(?P<pair>\(\((?!\()|\)\)(?!\))|\|\|)"
    # Either end of >!a spoiler!<. The brackets of a marker or of a heart, <3, are neither.
    rf"|(?P<bang>(?<![0-9])>!|!<(?![3{markers.SIGN}]))"
    # ~~~ alone on a line, as a scene break
    r"|^(?P<tildes>~{3,}+) *+$"
    # The start of "/me waves" or "/ooc: back soon"
    r"|^ *+/(?P<line>me|ooc)\b:? *+",
    re.IGNORECASE | re.MULTILINE | re.ASCII,
)
# [code]x = 1[/code]
_CODE = re.compile(r"\[code[^\]]*\](.*)\[/code\]", re.IGNORECASE | re.DOTALL)
# The start of "| Rook || 3 |", where || is an empty cell.
_TABLE_ROW = re.compile(r" *\|[^|]")
# example.com or example.com/map
_BARE_SITE = re.compile(r"[\w-]+(\.[\w-]+)+(/|$)")
# What follows the name in [quote=Rook;123] or [quote="Rook, post: 123"]
_AFTER_AUTHOR = re.compile(r'[;"]|, post:')
# The start of "> > words"
_QUOTE_MARKS = re.compile(r"(?: ?>){1,8} ?")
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


@dataclass
class _OpenTag:
    name: str
    opener: re.Match[str]
    # Each [*] of a list.
    items: list[re.Match[str]] = field(default_factory=list)


class _Pairer:
    """Reads tags in order, and collects in `swaps` the stretches of the source that become HTML."""

    def __init__(self, source: str, speaker: str) -> None:
        self.source = source
        self.plain = shadow(source)
        self.speaker = speaker
        self.swaps: list[tuple[int, int, Tag]] = []
        self.open: list[_OpenTag] = []

    def swap(self, start: int, end: int, html: str, *, block: bool = False, closer: str = "") -> None:
        closes = not block and not closer and html.startswith("</")
        tag = Tag(self.source[start:end], html, block=block, closer=closer, closes=closes)
        self.swaps.append((start, end, tag))

    def read_code(self, start: int, end: int) -> None:
        code = _CODE.fullmatch(self.source, start, end)
        if not code or markers.SIGN in code[1]:
            return
        html = "<code>" + escape(code[1].strip("\n")) + "</code>"
        if "\n" in code[1]:
            self.swap(start, end, f"<pre>{html}</pre>", block=True)
        else:
            self.swap(start, end, html)

    def read_page_links(self) -> None:
        """Each is blotted out once it is read, so that nothing in a name is taken for a tag."""
        kept = []
        at = 0
        for link in typed_links(self.source):
            self.swap(link.start, link.end, link.html)
            kept += [self.plain[at : link.start], MASK * (link.end - link.start)]
            at = link.end
        self.plain = "".join(kept) + self.plain[at:]

    def read(self, tag: re.Match[str]) -> None:
        name = (tag["name"] or "").lower().replace("colour", "color")
        if tag["line"]:
            self.wrap_line(tag)
        elif name == "hr" and tag["slash"]:
            self.swap(*tag.span(), "", block=True)
        elif name == "hr" or tag["tildes"]:
            self.swap(*tag.span(), "<hr>", block=True)
        elif name == "*":
            if self.open and self.open[-1].name == "list":
                self.open[-1].items.append(tag)
        elif tag["bang"] == ">!":
            self.open.append(_OpenTag(">!", tag))
        elif tag["bang"]:
            self.close(">!", tag)
        elif tag["pair"] == "||":
            self.read_bars(tag)
        elif tag["slash"] or tag["pair"] == "))":
            self.close(name or "((", tag)
        else:
            self.open.append(_OpenTag(name or "((", tag))
        if len(self.open) > MOST_DEPTH:
            del self.open[0]

    def read_bars(self, tag: re.Match[str]) -> None:
        """The same || opens a spoiler and closes it."""
        line_start = self.plain.rfind("\n", 0, tag.start()) + 1
        if _TABLE_ROW.match(self.plain[line_start : line_start + 8]):
            return
        closed = self.close("||", tag)
        if not closed:
            self.open.append(_OpenTag("||", tag))

    def wrap_line(self, tag: re.Match[str]) -> None:
        """/me and /ooc have no closing tag: they run to the end of the line."""
        end = self.plain.find("\n", tag.end())
        if end < 0:
            end = len(self.plain)
        if tag["line"].lower() == "me":
            html = f'<span class="emote">{escape(self.speaker)}'
            # "/me's hand" and "/me, too" have no space after the name.
            if not self.plain.startswith(("'", "’", ",", ".", "…", "!", "?"), tag.end("line")):
                html += " "
        else:
            html = _OOC[0]
        self.swap(*tag.span(), html, closer="</span>")
        self.swap(end, end, "</span>")

    def take_open(self, name: str) -> _OpenTag | None:
        for index in reversed(range(len(self.open))):
            if self.open[index].name == name:
                return self.open.pop(index)
        return None

    def close(self, name: str, closer: re.Match[str]) -> bool:
        """Pair `closer` with the latest open tag of its name. False if there is none."""
        opened = self.take_open(name)
        if opened is None:
            return False
        opener = opened.opener
        inside = self.source[opener.end() : closer.start()]
        value = ""
        if opener["value"]:
            value = self.source[opener.start("value") : opener.end("value")].strip(" \"'“”‘’")

        if name == "img" or (name == "url" and not value):
            self.swap_address(name, inside.strip(), opener.start(), closer.end())
        elif block := _block_html(name, value, inside, has_items=bool(opened.items)):
            self.swap(*opener.span(), block[0], block=True)
            item_html = "<li>"
            for item in opened.items:
                self.swap(*item.span(), item_html, block=True)
                item_html = "</li><li>"
            self.swap(*closer.span(), block[1], block=True)
        elif inline := _inline_html(name, value, inside):
            self.swap(*opener.span(), inline[0], closer=inline[1])
            self.swap(*closer.span(), inline[1])
        return True

    def swap_address(self, name: str, address: str, start: int, end: int) -> None:
        href = _with_scheme(address)
        if name == "img":
            if html := picture_or_link(href, ""):
                self.swap(start, end, html)
        elif is_link(href):
            self.swap(start, end, f'<a href="{escape(href)}">{escape(address)}</a>')


def _with_scheme(address: str) -> str:
    if _BARE_SITE.match(address[:300]):
        return "https://" + address
    return address


def _block_html(name: str, value: str, inside: str, *, has_items: bool) -> tuple[str, str] | None:
    """The opening and closing HTML, if this pair makes a block."""
    if name == "quote":
        opening = '<blockquote dir="auto">'
        author = _AFTER_AUTHOR.split(value.removeprefix("author="))[0][:80]
        if author:
            opening += f"<cite>{escape(author)}</cite>"
        return opening, "</blockquote>"
    if name == "center":
        return '<div class="align-center">', "</div>"
    if name == "list" and has_items:
        if value:
            return '<ol dir="auto">', "</li></ol>"
        return '<ul dir="auto">', "</li></ul>"
    if name == "spoiler" and (value or "\n" in inside):
        summary = escape(value or "Spoiler")
        return f'<details class="spoiler-block"><summary>{summary}</summary>', "</details>"
    return None


def _inline_html(name: str, value: str, inside: str) -> tuple[str, str] | None:
    """The opening and closing HTML, if this pair formats words within a paragraph."""
    if name in _SIMPLE and not value:
        return f"<{_SIMPLE[name]}>", f"</{_SIMPLE[name]}>"
    if name in ("size", "font") and value:
        return "<span>", "</span>"
    if name in ("ooc", "(("):
        return _OOC
    if name in ("spoiler", "||", ">!") and inside.strip():
        return _SPOILER
    if name == "color":
        if colour := nearest_colour(value):
            return f'<span class="colour-{colour}">', "</span>"
    elif name == "url" and "\n" not in inside:
        href = _with_scheme(value)
        if is_link(href):
            return f'<a href="{escape(href)}">', "</a>"
    return None


def pair_tags(source: str, speaker: str, *, page_links: bool = False) -> tuple[str, list[Tag]]:
    """The source with markers for its tags, and the tags by number."""
    pairer = _Pairer(source, speaker)
    for start, end in code_spans(source):
        pairer.read_code(start, end)
    if page_links:
        pairer.read_page_links()
    for typed_tag in _TAG.finditer(pairer.plain):
        pairer.read(typed_tag)
    if len(pairer.swaps) > _MOST_TAGS:
        raise too_tangled()

    kept: list[str] = []
    tags: list[Tag] = []
    at = 0
    for start, end, tag in sorted(pairer.swaps, key=lambda swap: swap[:2]):
        if start < at:
            # This tag is inside a stretch that was swapped whole, such as [url]…[/url].
            continue
        marker = markers.marker(markers.TAG, len(tags))
        if tag.block:
            new_line = "\n" + _quote_marks(source, start)
            marker = new_line + marker + new_line
        kept += [source[at:start], marker]
        tags.append(tag)
        at = end
    return "".join(kept) + source[at:], tags


def _quote_marks(source: str, at: int) -> str:
    """What keeps a block tag inside the `>` quote that it was typed in."""
    start = source.rfind("\n", 0, at) + 1
    marks = _QUOTE_MARKS.match(source[start : min(at, start + 20)])
    return marks[0] if marks else ""
