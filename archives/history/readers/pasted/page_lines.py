"""A pasted or saved page as lines of text, much as a browser would copy it."""

from __future__ import annotations

import email
import email.policy
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from html import escape
from importlib import import_module
from itertools import islice
from typing import TYPE_CHECKING

from archives.history.readers.pasted import furniture
from archives.history.readers.pasted.cuts import Line
from archives.history.readers.story import UnreadableHistory
from rulebook.errors import Refusal
from rulebook.importers.file_text import decode, tidy

if TYPE_CHECKING:
    from bs4.element import Tag

_HTML = re.compile(r"\s*<(?:!doctype|!--|\?xml|html|head|body|meta|div|table|article|section|main|ol|ul|p|h\d)\b", re.I)
_ONE_FILE_PAGE = re.compile(rb"(?:^|\n)Content-Type: multipart/related", re.IGNORECASE)
_BLOCKS = frozenset(
    "address article aside blockquote center dd details div dl dt fieldset figure footer form h1 h2 h3 h4 h5 h6 header "  # noqa: SIM905
    "hr legend li main ol p pre section summary table tbody td th thead tr ul".split()
)
# Round a whole post, these lay out the page, and are no list or table of the writer's.
_LAYOUT = frozenset({"table", "tbody", "tr", "td", "th", "ol", "ul", "li", "dl", "dt", "dd", "form"})
_UNSEEN = "head, script, style, template, svg, select, textarea, nav, .sr-only, .u-srOnly"
_SIGNATURE = re.compile(r"^(?:.*[-_])?signature$|^(?:sig|signaturecontainer)$", re.IGNORECASE)
_QUOTE = re.compile(r"^(?:bbcode_)?quote(?:header|box|_container)?$", re.IGNORECASE)
# Some forums put each whole post in a <blockquote>.
_WHOLE_POST = re.compile(r"^(?:post|message)[-_]?(?:content|text|body)$", re.IGNORECASE)
_MEMBER_CLASS = re.compile(
    r"(?:.*[-_])?(?:big)?(?:user-?name|author(?:-?name)?|nick(?:name)?|creator)(?:-coloured)?$", re.I
)
_MEMBER_LINK = re.compile(r"/(?:u|users?|members?|profile|people)/|member(?:list)?\.php|action=profile|showuser=")
_ABOUT_A_MEMBER = re.compile(r"\b(?:profile?|posts?|messages?|beiträge)\b", re.IGNORECASE)
_TAG_OR_LETTER = re.compile(r"<[^>]*>|&\w+;|.", re.DOTALL)
_TAG = re.compile(r"<(?!img|br|hr)[^>]*>")
_ZONED_TIME = re.compile(r"\d{4}-\d\d-\d\d[T ]\d\d:\d\d[\d:.]*(?:Z|[+-]\d\d:?\d\d)")
_KEPT_ATTRIBUTES = ("class", "style", "href", "src", "alt", "title", "color", "start")


def read_lines(name: str, data: bytes) -> tuple[str, list[Line]]:
    """The page's title, if it has one, and its lines."""
    if _ONE_FILE_PAGE.search(data[:2000]):
        part = email.message_from_bytes(data, policy=email.policy.default).get_body(("html",))
        content = part.get_payload(decode=True) if part else None
        if isinstance(content, bytes):
            data = content
    try:
        text = decode(data, name)
    except Refusal as refusal:
        raise UnreadableHistory(str(refusal)) from refusal
    if not _HTML.match(text):
        return "", [Line(line.rstrip(), quoted=line.lstrip().startswith(">")) for line in text.split("\n")]
    page = import_module("bs4").BeautifulSoup(text, "html.parser")
    title = " ".join(page.title.get_text().split()) if page.title else ""
    for tag in page.select(_UNSEEN):
        tag.extract()
    return title, _Flattener().lines_of(page)


def _walk(page: Tag) -> Iterator[tuple[Tag | str, bool]]:
    """Each text and tag, and each tag again with False at its end. Unclosed tags nest too deep for recursion."""
    bs4 = import_module("bs4")
    stack = [(page, iter(page.children))]
    while stack:
        parent, children = stack[-1]
        child = next(children, None)
        if child is None:
            stack.pop()
            if stack:
                yield parent, False
        elif isinstance(child, bs4.Tag):
            yield child, True
            stack.append((child, iter(child.children)))
        elif type(child) is bs4.NavigableString:
            yield tidy(str(child)), True


def _start_tag(tag: Tag, name: str) -> str:
    attributes = ""
    for key in tag.attrs:
        if key in _KEPT_ATTRIBUTES or key.startswith("data-"):
            attributes += f' {key}="{escape(" ".join(tag.get_attribute_list(key)))}"'
    return f"<{name}{attributes}>"


def _has_class(tag: Tag, pattern: re.Pattern[str]) -> bool:
    return any(pattern.match(name) for name in tag.get_attribute_list("class"))


def _member_in(tag: Tag) -> str:
    is_marked = _has_class(tag, _MEMBER_CLASS) or _MEMBER_LINK.search(str(tag.get("href", "")))
    if not is_marked:
        return ""
    words = list(islice(tag.stripped_strings, 2))
    if len(words) != 1 or furniture.is_furniture(words[0]) or _ABOUT_A_MEMBER.search(words[0]):
        return ""
    return furniture.plain(words[0])


class _Flattener:
    # Real pages nest far less deep than this, unless they leave tags unclosed.
    MOST_REOPENED = 40

    def __init__(self) -> None:
        self.lines: list[Line] = []
        # For each open tag: how to open it again, and whether it is in a quote and in a signature
        self.open: list[tuple[str, bool, bool]] = [("", False, False)]
        self.text = ""
        self.html = ""
        self.line: Line | None = None

    def lines_of(self, page: Tag) -> list[Line]:
        for node, starts in _walk(page):
            if isinstance(node, str):
                self._add(node, escape(node, quote=False), is_seen=bool(node.strip()))
            elif starts:
                self._start(node)
            else:
                self._end(node)
        self._end_line()
        return self.lines

    def _add(self, text: str, html: str, *, is_seen: bool) -> None:
        if is_seen and self.line is None:
            _, quoted, in_signature = self.open[-1]
            opening = "".join(tag for tag, _, _ in self.open[-self.MOST_REOPENED :])
            self.line = Line("", kept=not in_signature, opening=opening, quoted=quoted)
            # The tags since the last line go with that line, so that each line starts where its `opening` ends.
            if self.lines:
                self.lines[-1].html = f"{self.lines[-1].html}{self.html}"
            self.html = ""
        self.text += text
        self.html += html

    def _start(self, tag: Tag) -> None:
        if tag.name in _BLOCKS or tag.name == "br":
            self._end_line()
        _, quoted, in_signature = self.open[-1]
        if _has_class(tag, _WHOLE_POST):
            tag.name = "div"
        quoted = quoted or tag.name == "blockquote" or (tag.name == "div" and _has_class(tag, _QUOTE))
        in_signature = in_signature or (_has_class(tag, _SIGNATURE) and "has-signature" not in str(tag["class"]))
        exact_time = str(tag.get("datetime", ""))
        if _ZONED_TIME.fullmatch(exact_time) and not quoted:
            tag.string = f" {exact_time} "
        self._add("", _start_tag(tag, tag.name), is_seen=tag.name == "img")
        reopened = ""
        # The page's own frame says nothing of a post, and a class such as "overflow-hidden" would make each private.
        if tag.name not in ("html", "body") and "-hidden" not in str(tag.get("class")):
            reopened = _start_tag(tag, "div" if tag.name in _LAYOUT else tag.name)
        self.open.append((reopened, quoted, in_signature))

    def _end(self, tag: Tag) -> None:
        self.open.pop()
        if self.line and not self.line.member:
            self.line.member = _member_in(tag)
        if not tag.is_empty_element:
            self.html += f"</{tag.name}>"
        if tag.name in _BLOCKS:
            self._end_line()
        elif isinstance(tag.next_sibling, import_module("bs4").Tag):
            # Styles set a name apart from the date beside it, with no space between them.
            self.text += " "

    def _end_line(self) -> None:
        if self.line:
            self.line.text = " ".join(self.text.split())
            self.line.html = self.html
            self.lines.append(self.line)
            self.line = None
            self.html = ""
        self.text = ""


def cut_in_two(line: Line, column: int) -> tuple[Line, Line]:
    """For a chat's line, whose header and text stand side by side."""
    header = Line(line.text[:column].rstrip())
    rest = Line(line.text[column:].strip(), opening=line.opening)
    if line.html is not None:
        header.html = f"{escape(header.text)} "
        header.opening = line.opening
        letters = len("".join(header.text.split()))
        rest.html = ""
        for token in _TAG_OR_LETTER.findall(line.html):
            if not letters or token.startswith("<"):
                rest.html += token
            elif not token.isspace():
                letters -= 1
    return header, rest


def kept_html(lines: Sequence[Line]) -> str:
    kept = [index for index, line in enumerate(lines) if line.kept]
    if not kept:
        return ""
    html = lines[kept[0]].opening
    for line in lines[kept[0] : kept[-1] + 1]:
        if line.kept:
            html += line.html or ""
        else:
            html += "".join(_TAG.findall(line.html or ""))
    html = _with_frame_closed(html)
    # The last line ends with the tags that open whatever comes next.
    return re.sub(r"(?:<(?!/|img)[^<>]*>\s*){1,50}$", "", html)


def _with_frame_closed(html: str) -> str:
    """A cell or a list item that holds the whole post was opened again as a <div>, so it must end as one."""
    depths: Counter[str] = Counter()

    def mended(tag: re.Match[str]) -> str:
        name = tag["name"]
        if tag["end"] and not depths[name]:
            return "</div>"
        depths[name] += -1 if tag["end"] else 1
        return tag[0]

    return re.sub(rf"<(?P<end>/?)(?P<name>{'|'.join(_LAYOUT)})\b[^>]*>", mended, html)
