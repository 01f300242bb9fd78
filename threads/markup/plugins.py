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
from threads.markup.typed_text import too_tangled

MOST_NESTING = 24
MOST_BLOCK_TOKENS = 30_000

_DIRECTED = {"p", "ul", "ol", "blockquote", "table", "h1", "h2", "h3", "h4", "h5", "h6"}
_QUOTES = {'"': '"”', "“": '”"', "„": "“”", "«": "»", "「": "」", "『": "』"}
_QUOTE_MARK = re.compile('["“”„«»「」『』]')


def install(md: MarkdownIt) -> None:
    md.block.ruler.before("table", "marker", _block_marker, {"alt": ["paragraph", "reference", "blockquote", "list"]})
    md.inline.ruler.before("autolink", "marker", _inline_marker)
    md.inline.ruler.push("mention", _mention)
    md.core.ruler.push("finish", _finish)


def _raw(html: str) -> Token:
    return Token("html_inline", "", 0, content=html)


def _block_marker(state: StateBlock, line: int, end: int, silent: bool) -> bool:
    # This is tried first on every block. Past its own nesting limit markdown-it drops text in silence.
    if state.level >= MOST_NESTING or len(state.tokens) > MOST_BLOCK_TOKENS:
        raise too_tangled()
    found = markers.ANY.fullmatch(state.src[state.bMarks[line] + state.tShift[line] : state.eMarks[line]].strip())
    if found and found[1] == markers.LINE:
        html = markers.html_marker(found[1], found[2])
    elif found and found[1] == markers.TAG and state.env["tags"][int(found[2])].block:
        html = state.env["tags"][int(found[2])].html
    else:
        return False
    if not silent:
        state.push("html_block", "", 0).content = html
        state.line = line + 1
    return True


def _inline_marker(state: StateInline, silent: bool) -> bool:
    found = markers.ANY.match(state.src, state.pos, state.posMax)
    if not found:
        return False
    if not silent:
        token = state.push("html_inline", "", 0)
        if found[1] == markers.TAG:
            token.meta["tag"] = state.env["tags"][int(found[2])]
            token.content = token.meta["tag"].html
        else:
            token.content = markers.html_marker(found[1], found[2])
    state.pos = found.end()
    return True


def _mention(state: StateInline, silent: bool) -> bool:
    before = state.src[state.pos - 1] if state.pos else " "
    if silent or state.src[state.pos] != "@" or (before.isascii() and (before.isalnum() or before in "/.")):
        return False
    name, end = state.env["people"].name_at(state.src, state.pos + 1)
    found = [person for person in state.env["people"].called(name) if not person.hidden]
    if len(found) != 1 or end > state.posMax:
        return False
    token = state.push("html_inline", "", 0)
    token.content = f'<span class="mention">@{escape(name)}</span>'
    token.meta["seats"] = found[0].seats
    state.pos = end
    return True


def _finish(state: StateCore) -> None:
    carried: list[Tag] = []
    quotes = 0
    for token in state.tokens:
        if token.nesting == 1 and token.tag in _DIRECTED:
            token.attrSet("dir", "auto")
        if style := token.attrs.pop("style", None):
            token.attrSet("class", str(style).replace("text-align:", "align-"))
        if token.tag == "blockquote":
            quotes += token.nesting
        elif token.type == "html_block":
            quotes += token.content.startswith("<blockquote") - token.content.startswith("</blockquote")
        elif token.children:
            if not quotes:
                state.env["mentions"].update(seat for child in token.children for seat in child.meta.get("seats", ()))
            children = [_plain_attributes(child) for child in token.children]
            token.children = list(_carry(children if quotes else _speech(children), carried))


def _plain_attributes(token: Token) -> Token:
    """No marker or angle bracket may end up in an attribute, where it could be taken for an element."""
    if token.type == "image":
        words = re.sub(f"[<>{markers.SIGN}]", "", markers.ANY.sub("", token.content))
        return _raw(picture_or_link(str(token.attrs["src"]), words))
    title = str(token.attrs.get("title", ""))
    if re.search(f"[<>{markers.SIGN}]", title) or len(title) > 300:
        del token.attrs["title"]
    return token


def _carry(children: list[Token], carried: list[Tag]) -> Iterator[Token]:
    yield from (_raw(tag.html) for tag in carried)
    for child in children:
        tag = child.meta.get("tag")
        if tag and tag.closer:
            carried.append(tag)
        elif tag and tag.closes:
            closed = [i for i, opener in enumerate(carried) if opener.closer == tag.html]
            if closed:
                del carried[closed[-1]]
        yield child
    if len(carried) > 2 * MOST_DEPTH:
        raise too_tangled()
    yield from (_raw(tag.closer) for tag in reversed(carried))


def _speech(children: list[Token]) -> list[Token]:
    """Wrap words between quotation marks, so that a page can give them the speaker's colour."""
    out: list[Token] = []
    opened: tuple[int, int, str] | None = None
    depth = 0
    for child in children:
        depth += child.nesting
        if opened and depth < opened[1]:
            opened = None
        if child.type != "text":
            out.append(child)
            continue
        at = 0
        for mark in _QUOTE_MARK.finditer(child.content):
            if opened and depth == opened[1] and mark[0] in opened[2]:
                out[opened[0]].content = '<span class="speech">'
                out += [Token("text", "", 0, content=child.content[at : mark.end()]), _raw("</span>")]
                opened, at = None, mark.end()
            elif not opened and mark[0] in _QUOTES and not child.content[mark.start() - 1 : mark.start()].isdigit():
                out += [Token("text", "", 0, content=child.content[at : mark.start()]), _raw("")]
                opened, at = (len(out) - 1, depth, _QUOTES[mark[0]]), mark.start()
        out.append(Token("text", "", 0, content=child.content[at:]))
    return out
