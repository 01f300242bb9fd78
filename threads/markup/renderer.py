"""One piece of text as safe HTML: Markdown, then the sanitizer."""

import re
from dataclasses import dataclass
from html import escape

import nh3
from django.utils.safestring import SafeString, mark_safe
from markdown_it import MarkdownIt

from threads.markup import as_typed, markers, plugins
from threads.markup.bbcode import Tag, pair_tags
from threads.markup.colours import COLOURS
from threads.markup.links import PICTURE, is_link
from threads.markup.people import People
from threads.markup.typed_text import clean_markup, too_tangled

MOST_HTML = 1_000_000


class _Markdown(MarkdownIt):
    def validateLink(self, url: str) -> bool:
        return is_link(url) or bool(PICTURE.fullmatch(url))


def _markdown() -> MarkdownIt:
    options = {"html": False, "breaks": True, "linkify": True, "xhtmlOut": False}
    md = _Markdown("commonmark", options | {"maxNesting": plugins.MOST_NESTING + 4})
    # People indent prose, so indented code is off.
    md.enable(["table", "strikethrough", "linkify"]).disable("code").use(plugins.install).use(as_typed.install)
    # Only addresses with a scheme: "wait.no" is a typing slip far more often than a site.
    md.core.ruler.disable("linkify")
    # markdown-it builds its rule lists on first use, and not safely across threads.
    md.render("> - *a* http://example.com", {"tags": [], "people": People(), "mentions": set()})
    return md


_MARKDOWN = _markdown()
_HEADINGS = {f"h{level}" for level in range(1, 7)}
_ALIGNED = {"align-left", "align-center", "align-right"}
SANITIZER = nh3.Cleaner(
    tags={"p", "br", "hr", "a", "img", "em", "strong", "u", "s", "span", "div", "code", "pre", "blockquote", "cite"}
    | {"ul", "ol", "li", "table", "thead", "tbody", "tr", "th", "td", "details", "summary"}
    | _HEADINGS,
    attributes={
        "*": {"dir"},
        "a": {"href", "title"},
        "img": {"src", "alt", "loading", "width", "height"},
        "ol": {"start"},
        "li": {"value"},
        "span": {"data-slot", "data-hole", "data-link", "data-written", "tabindex"},
        "div": {"data-slot"},
    },
    allowed_classes={
        "span": {"ooc", "spoiler", "emote", "mention", "speech"} | {f"colour-{name}" for name in COLOURS},
        "details": {"spoiler-block"},
        "th": _ALIGNED,
        "td": _ALIGNED,
    },
    tag_attribute_values={"div": {"class": {"align-center"}}},
    url_schemes={"http", "https", "mailto", "picture"},
    link_rel="nofollow noopener noreferrer",
)
# A marker that Markdown took for code, and so escaped: &lt;§t0&gt;, with § for the sign.
_ESCAPED_MARKER = re.compile(f"&lt;{markers.SIGN}([hldt])([0-9]+)&gt;")
# The line end in "</p>\n<p>". A <pre> is matched whole, so that it can keep its own.
_LAYOUT = re.compile(r"(<pre>.*?</pre>)|(?<=>)\n+|\n+(?=<)", re.DOTALL)
_INLINE = "(?:em|strong|u|s|span)"
_LEFTOVERS = re.compile(
    # <em></em>
    rf'<({_INLINE}|p)(?: (?:class|dir|tabindex)="[^"]*")*></\1>'
    # The <br> of <br></em></p>
    rf"|<br>(?=(?>(?:</{_INLINE}>)*)</(?:p|li)>)"
    # The <br> of <p dir="auto"><em><br>
    rf'|(?P<start><p dir="auto">(?>(?:<{_INLINE}(?: class="[^"]*")?>)*))<br>'
)
# A line of nothing but spaces, of any kind.
_BLANK_LINE = re.compile(r"^[^\S\n]+$", re.MULTILINE)


@dataclass(frozen=True)
class Rendered:
    html: str
    mentions: set[int]


def render_source(source: str, people: People, speaker: str, *, page_links: bool = False) -> Rendered:
    """Render one piece. Each of its holes and slots comes out as exactly one HTML marker."""
    marked, tags = pair_tags(_BLANK_LINE.sub("", source), speaker, page_links=page_links)
    mentions: set[int] = set()
    html = _MARKDOWN.render(marked, {"tags": tags, "people": people, "mentions": mentions})
    if len(html) > MOST_HTML:
        raise too_tangled()
    html = SANITIZER.clean(html)
    html = _LAYOUT.sub(lambda layout: layout[1] or "", html)
    html = _ESCAPED_MARKER.sub(lambda marker: _in_code(marker, tags), html)
    html = html.replace(markers.SIGN, "")
    removed = 1
    while removed:
        # A tag on a line of its own leaves an empty element or a spare line break.
        html, removed = _LEFTOVERS.subn(r"\g<start>", html)
    for kind, number in markers.ANY.findall(source):
        # Markdown drops some text, such as a link's title.
        if markers.html_marker(kind, number) not in html:
            html += markers.html_marker(kind, number)
    return Rendered(html, mentions)


def _in_code(marker: re.Match[str], tags: list[Tag]) -> str:
    """In code a tag is shown as it was typed, while a hole or a slot still works."""
    kind, number = marker.groups()
    if kind == markers.TAG:
        return escape(tags[int(number)].typed)
    return markers.html_marker(kind, number)


def render(text: str, *, page_links: bool = False) -> SafeString:
    """Formatting alone, for a field with one audience. Secret tags, commands and pictures do nothing."""
    html = render_source(clean_markup(text), People(), "", page_links=page_links).html
    return mark_safe(re.sub(r"<img [^>]*>", "", html))
