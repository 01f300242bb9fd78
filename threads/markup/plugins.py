"""Our rules for markdown-it: markers, mentions, dialogue and text direction."""

import re
from collections.abc import Iterator
from html import escape

from markdown_it import MarkdownIt
from markdown_it.rules_block import StateBlock
from markdown_it.rules_core import StateCore
from markdown_it.rules_inline import StateInline
from markdown_it.token import Token

from threads.markup import markers
from threads.markup.bbcode import MOST_DEPTH, Tag
from threads.markup.links import picture_or_link
from threads.markup.speech import mark_speech
from threads.markup.typed_text import too_tangled

MOST_NESTING = 24
MOST_BLOCK_TOKENS = 30_000

_DIRECTED = {"p", "ul", "ol", "blockquote", "table", "h1", "h2", "h3", "h4", "h5", "h6"}
# Any character of which a marker or an element could be made: <, > or the markers' sign.
_UNSAFE_IN_ATTRIBUTE = re.compile(f"[<>{markers.SIGN}]")
_LONGEST_TITLE = 300


def install(md: MarkdownIt) -> None:
    md.block.ruler.before("table", "marker", _block_marker, {"alt": ["paragraph", "reference", "blockquote", "list"]})
    md.inline.ruler.before("autolink", "marker", _inline_marker)
    md.inline.ruler.push("mention", _mention)
    md.core.ruler.push("finish", _finish)


def _raw(html: str) -> Token:
    return Token("html_inline", "", 0, content=html)


def _block_marker(state: StateBlock, line: int, end: int, silent: bool) -> bool:
    """A line that holds only a command's slot or a block tag. When `silent`, a rule only says if it applies."""
    # This is tried first on every block. Past its own nesting limit markdown-it drops text in silence.
    if state.level >= MOST_NESTING or len(state.tokens) > MOST_BLOCK_TOKENS:
        raise too_tangled()
    line_start = state.bMarks[line] + state.tShift[line]
    marker = markers.ANY.fullmatch(state.src[line_start : state.eMarks[line]].strip())
    if not marker:
        return False
    kind, number = marker.groups()
    if kind == markers.LINE:
        html = markers.html_marker(kind, number)
    elif kind == markers.TAG and state.env["tags"][int(number)].block:
        html = state.env["tags"][int(number)].html
    else:
        return False
    if not silent:
        state.push("html_block", "", 0).content = html
        state.line = line + 1
    return True


def _inline_marker(state: StateInline, silent: bool) -> bool:
    marker = markers.ANY.match(state.src, state.pos, state.posMax)
    if not marker:
        return False
    if not silent:
        kind, number = marker.groups()
        token = state.push("html_inline", "", 0)
        if kind == markers.TAG:
            tag = state.env["tags"][int(number)]
            token.meta["tag"] = tag
            token.content = tag.html
        else:
            token.content = markers.html_marker(kind, number)
    state.pos = marker.end()
    return True


def _mention(state: StateInline, silent: bool) -> bool:
    if silent or state.src[state.pos] != "@":
        return False
    before = state.src[state.pos - 1] if state.pos else " "
    # The @ of ada@example.com or example.com/@ada mentions nobody.
    if before.isascii() and (before.isalnum() or before in "/."):
        return False
    people = state.env["people"]
    name, end = people.name_at(state.src, state.pos + 1)
    named = [person for person in people.called(name) if not person.hidden]
    if len(named) != 1 or end > state.posMax:
        return False
    token = state.push("html_inline", "", 0)
    token.content = f'<span class="mention">@{escape(name)}</span>'
    token.meta["seats"] = named[0].seats
    state.pos = end
    return True


def _finish(state: StateCore) -> None:
    """The last pass over the tokens. Within a block quote, mentions notify nobody and speech is not marked."""
    carried: list[Tag] = []
    quote_depth = 0
    for index, token in enumerate(state.tokens):
        if token.nesting == 1 and token.tag in _DIRECTED:
            token.attrSet("dir", "auto")
        # markdown-it aligns table cells with an inline style, which pages don't allow.
        if style := token.attrs.pop("style", None):
            token.attrSet("class", str(style).replace("text-align:", "align-"))
        if token.tag == "blockquote":
            quote_depth += token.nesting
        elif token.type == "html_block":
            if token.content.startswith("<blockquote"):
                quote_depth += 1
            elif token.content.startswith("</blockquote"):
                quote_depth -= 1
        elif token.children:
            children = [_plain_attributes(child) for child in token.children]
            if not quote_depth:
                for child in children:
                    if "seats" in child.meta:
                        state.env["mentions"].update(child.meta["seats"])
                children = mark_speech(children, _next_paragraph(state.tokens, index))
            token.children = list(_carry(children, carried))


def _next_paragraph(tokens: list[Token], index: int) -> str:
    """The source of the paragraph that comes straight after the one whose words are at `index`, if one does."""
    between = [token.type for token in tokens[index + 1 : index + 3]]
    if between != ["paragraph_close", "paragraph_open"]:
        return ""
    return tokens[index + 3].content


def _plain_attributes(token: Token) -> Token:
    """No marker or angle bracket may end up in an attribute, where it could be taken for an element."""
    if token.type == "image":
        words = _UNSAFE_IN_ATTRIBUTE.sub("", markers.ANY.sub("", token.content))
        return _raw(picture_or_link(str(token.attrs["src"]), words))
    title = str(token.attrs.get("title", ""))
    if _UNSAFE_IN_ATTRIBUTE.search(title) or len(title) > _LONGEST_TITLE:
        del token.attrs["title"]
    return token


def _carry(children: list[Token], carried: list[Tag]) -> Iterator[Token]:
    """One paragraph, with the tags left open before it opened again, and those still open after it closed."""
    for opener in carried:
        yield _raw(opener.html)
    for child in children:
        tag = child.meta.get("tag")
        if tag and tag.closer:
            carried.append(tag)
        elif tag and tag.closes:
            _drop_latest_opener(carried, tag)
        yield child
    if len(carried) > 2 * MOST_DEPTH:
        raise too_tangled()
    for opener in reversed(carried):
        yield _raw(opener.closer)


def _drop_latest_opener(carried: list[Tag], closing: Tag) -> None:
    for index in reversed(range(len(carried))):
        if carried[index].closer == closing.html:
            del carried[index]
            return
