"""Wrapping words between quotation marks, so that a page can give them the speaker's colour."""

import re
from dataclasses import dataclass

from markdown_it.token import Token

# Each opening quotation mark, and those that may close it.
_QUOTES = {'"': '"”', "“": '”"', "„": "“”", "«": "»", "»": "«", "「": "」", "『": "』"}
_QUOTE_MARK = re.compile('["“”„«»「」『』]')


@dataclass
class _OpenSpeech:
    # An empty token before the opening mark. It becomes the <span> only if the speech is closed.
    placeholder: Token
    depth: int
    mark: str

    def close(self) -> Token:
        self.placeholder.content = '<span class="speech">'
        return _raw("</span>")


def _raw(html: str) -> Token:
    return Token("html_inline", "", 0, content=html)


def _text(words: str) -> Token:
    return Token("text", "", 0, content=words)


def mark_speech(children: list[Token], next_paragraph: str) -> list[Token]:
    """A long speech is not closed at the end of a line or a paragraph, but is opened again at the start of the next."""
    tokens: list[Token] = []
    speech: _OpenSpeech | None = None
    depth = 0
    for child in children:
        depth += child.nesting
        if speech and depth < speech.depth:
            # The emphasis or link that the speech began in has ended, and a <span> can't cross that.
            speech = None
        if child.type != "text":
            tokens.append(child)
            continue
        words = child.content
        starts_a_line = bool(tokens) and tokens[-1].tag == "br"
        at = 0
        for mark in _QUOTE_MARK.finditer(words):
            start, end = mark.span()
            if speech:
                opens_again = starts_a_line and start == 0 and _opens_with(words, speech.mark)
                if depth == speech.depth and mark[0] in _QUOTES[speech.mark] and not opens_again:
                    tokens += [_text(words[at:end]), speech.close()]
                    speech = None
                    at = end
            # After a digit, as in 6", the mark means inches.
            elif mark[0] in _QUOTES and not words[start - 1 : start].isdigit():
                speech = _OpenSpeech(_raw(""), depth, mark[0])
                tokens += [_text(words[at:start]), speech.placeholder]
                at = start
        tokens.append(_text(words[at:]))
    if speech and _opens_with(next_paragraph, speech.mark):
        tokens.append(speech.close())
    return tokens


def _opens_with(words: str, mark: str) -> bool:
    return words.startswith(mark) and bool(words[1:2].strip())
