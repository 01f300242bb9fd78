"""Rules for markdown-it that keep what people type in a story, where CommonMark would make something else of it."""

import re

from markdown_it import MarkdownIt
from markdown_it.rules_block import StateBlock, blockquote, fence, lheading, list_block, table
from markdown_it.rules_block.table import escapedSplit
from markdown_it.rules_core import StateCore
from markdown_it.rules_inline import StateInline

from threads.markup.typed_text import CODE_LANGUAGE

_FACE = re.compile(
    # The arms and face of ¯\_(ツ)_/¯, whose backslash people double for other sites
    r"(?<=¯)\\?(\\_\([^()\n<]{1,12}\)_/)"
    # The mouth of ^_^, -_- or >_<
    r"|(?<=\^)_++(?=\^)|(?<=-)_++(?=-)|(?<=;)_++(?=;)|(?<=>)_++(?=[<>])"
)
# >_<, >.> or >:( as a word of its own
_FACE_LIKE_A_QUOTE = re.compile(r">(?:[_.]++[<>]|[:;]-?[()DP3/|])(?!\w)")
# The start of "+ 1 forward" or "- 2 ongoing"
_SIGNED_NUMBER = re.compile(r"[-+] +[0-9]")
_CODE_LANGUAGE = re.compile(rf"{CODE_LANGUAGE} *")
# What a quote or a block of code can cut short, as markdown-it has it.
_INTERRUPTED = ["paragraph", "reference", "blockquote", "list"]
# The "k," of "f**k, oh": letters of a script that has spaces, and then the end of their word.
_REST_OF_A_WORD = re.compile(r"(?=[^\W_])[0-9A-Za-z\u00c0-\u0dff]++['’]?+[^\w]")


def install(md: MarkdownIt) -> None:
    # "[Map]: https://…" is a line with a link, and defines nothing.
    md.disable("reference")
    md.block.ruler.at("lheading", _underlined_heading)
    md.block.ruler.at("fence", _fenced_code, {"alt": _INTERRUPTED})
    md.block.ruler.at("blockquote", _quote, {"alt": _INTERRUPTED})
    md.block.ruler.at("list", _list, {"alt": ["paragraph", "reference", "blockquote"]})
    md.block.ruler.at("table", _table, {"alt": ["paragraph", "reference"]})
    md.inline.ruler.before("escape", "face", _face)
    md.inline.ruler2.before("balance_pairs", "starred_words", _starred_words)
    md.core.ruler.after("block", "typed_numbers", _typed_numbers)


def _underlined_heading(state: StateBlock, line: int, end: int, silent: bool) -> bool:
    """Only "===" makes a heading of the line above it. "---" is a scene break."""
    token_count = len(state.tokens)
    if not lheading(state, line, end, silent):
        return False
    if state.tokens[-1].markup == "=":
        return True
    del state.tokens[token_count:]
    state.line = line
    return False


def _text_of(state: StateBlock, line: int) -> str:
    return state.src[state.bMarks[line] + state.tShift[line] : state.eMarks[line]]


def _fenced_code(state: StateBlock, line: int, end: int, silent: bool) -> bool:
    """CommonMark drops any words on the line that opens a block of code. After tildes they are a title, not code."""
    typed = _text_of(state, line)
    if typed.startswith("~") and not _CODE_LANGUAGE.fullmatch(typed.lstrip("~")):
        return False
    if not fence(state, line, end, silent):
        return False
    if not silent and not _CODE_LANGUAGE.fullmatch(state.tokens[-1].info):
        code = state.tokens[-1]
        code.content = f"{code.info.strip()}\n{code.content}"
        code.info = ""
    return True


def _quote(state: StateBlock, line: int, end: int, silent: bool) -> bool:
    if _FACE_LIKE_A_QUOTE.match(_text_of(state, line)):
        return False
    return blockquote(state, line, end, silent)


def _list(state: StateBlock, line: int, end: int, silent: bool) -> bool:
    is_in_a_list = state.listIndent >= 0
    if not is_in_a_list and _starts_with_a_sign(state, line, end):
        return False
    return list_block(state, line, end, silent)


def _starts_with_a_sign(state: StateBlock, line: int, end: int) -> bool:
    """The mark of "+ 1 forward" is no bullet. Nor is that of "- 1 forward", unless another item follows."""
    typed = _text_of(state, line)
    if not _SIGNED_NUMBER.match(typed):
        return False
    return typed.startswith("+") or not _has_next_item(state, line, end)


def _has_next_item(state: StateBlock, line: int, end: int) -> bool:
    """An item runs on over the lines straight under it, and over indented paragraphs."""
    for following in range(line + 1, end):
        if state.isEmpty(following):
            continue
        if _text_of(state, following).startswith("- "):
            return True
        if state.isEmpty(following - 1) and state.sCount[following] <= state.sCount[line]:
            return False
    return False


def _table(state: StateBlock, line: int, end: int, silent: bool) -> bool:
    """Markdown drops the cells that a row has beyond the heading's. Here they stay in its last cell."""
    token_count = len(state.tokens)
    if not table(state, line, end, silent):
        return False
    cells = []
    for token in state.tokens[token_count:]:
        if token.type == "inline":
            cells.append(token)
        elif token.type == "tr_close":
            assert cells[-1].map
            row = _text_of(state, cells[-1].map[0]).strip().removeprefix("|")
            surplus = [cell.strip() for cell in escapedSplit(row)[len(cells) :]]
            # A bar between them would show where a secret stood.
            cells[-1].content = " ".join(filter(None, [cells[-1].content, *surplus]))
            cells = []
    return True


def _face(state: StateInline, silent: bool) -> bool:
    face = _FACE.match(state.src, state.pos, state.posMax)
    if not face:
        return False
    if not silent:
        state.pending += face[1] or face[0]
    state.pos = face.end()
    return True


def _starred_words(state: StateInline) -> None:
    """Stars inside a word start emphasis only if it ends in that word: "un*believ*able", but not "f**k, oh s**t"."""
    words_after = ""
    for delimiter in reversed(state.delimiters):
        following = state.tokens[delimiter.token + 1 : delimiter.token + 2]
        # Each star of a run is a token of its own.
        if following and following[0].content != "*":
            words_after = following[0].content
        is_inside_a_word = delimiter.open and delimiter.close
        if delimiter.marker == ord("*") and is_inside_a_word and _REST_OF_A_WORD.match(words_after):
            delimiter.open = False


def _typed_numbers(state: StateCore) -> None:
    """Items numbered 1, 3 and 6 are someone's picks, so they keep their numbers."""
    # For each open list, the number that a browser would give its next item.
    expected: list[int] = []
    for token in state.tokens:
        if token.type == "ordered_list_open":
            expected.append(int(token.attrs.get("start", 1)))
        elif token.type == "ordered_list_close":
            expected.pop()
        elif token.type == "list_item_open" and token.info:
            number = int(token.info)
            if number != expected[-1]:
                token.attrSet("value", number)
            expected[-1] = number + 1
