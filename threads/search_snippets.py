"""The few lines of a post that a search hit shows, with the words that were found marked."""

import re
from collections.abc import Iterator

from django.template.loader import render_to_string
from django.utils.safestring import SafeString

from threads.markup import fill_text
from threads.post_views import PostView
from threads.search_query import Query
from threads.search_words import words_of

LENGTH = 240
# A snippet ends between words, unless that would shorten it by more than this.
_MOST_TRIMMED = 30
# Text between spaces and punctuation.
_CHUNK = re.compile(r"[^\s.,;:!?\"“”()\[\]、。]{1,60}")
_SPOILER = re.compile(r"\|\|.*?\|\|", re.DOTALL)


def words_in(view: PostView) -> str:
    """The post's text without its rolls, and so without the label of a secret that holds nothing else."""
    text = fill_text(view.text, {})
    # A secret comes after the one that it sits in, which may be empty once it has gone.
    for part in reversed(view.parts):
        if part.label:
            text = re.sub(rf"\[{re.escape(part.label)}:\s*\]", "", text)
    return text


def snippet_of(post_text: str, query: Query, length: int = LENGTH) -> SafeString:
    text = _SPOILER.sub("(spoiler)", fill_text(post_text, {}))
    text = " ".join(text.split())
    start = _start_before(text, _first_found(text, query), lead=length // 3)
    end = _end_after(text, start + length)
    # Each word that was found, with the text that leads up to it.
    marked = []
    shown_up_to = start
    for chunk in _found_chunks(text, query, start, end):
        marked.append((text[shown_up_to : chunk.start()], chunk[0]))
        shown_up_to = chunk.end()
    opening = "…" if start > 0 else ""
    rest = text[shown_up_to:end]
    if end < len(text):
        rest += "…"
    html = render_to_string("scene/_snippet.html", {"opening": opening, "marked": marked, "rest": rest})
    return SafeString(html.strip())


def _found_chunks(text: str, query: Query, start: int, end: int) -> Iterator[re.Match[str]]:
    spellings = []
    for term in query.terms:
        spellings += [re.escape(spelling) for spelling, _ in term.spellings]
    if not spellings:
        return
    # Splitting into words is slow, and plain ASCII can be ruled out without it.
    worth_a_look = re.compile("|".join([*spellings, r"[^\x00-\x7f“”’…—]"]), re.IGNORECASE)
    while spot := worth_a_look.search(text, start, end):
        after_a_space = max(start, text.rfind(" ", start, spot.start()) + 1)
        next_space = text.find(" ", spot.start(), end)
        start = end if next_space == -1 else next_space
        for chunk in _CHUNK.finditer(text, after_a_space, start):
            if any(query.finds(word) for word in words_of(chunk[0])):
                yield chunk


def _first_found(text: str, query: Query) -> int:
    if query.phrases:
        words = map(re.escape, query.phrases[0].split())
        phrase = re.search(r"\W+".join(words), text, re.IGNORECASE)
        if phrase:
            return phrase.start()
    for chunk in _found_chunks(text, query, 0, len(text)):
        return chunk.start()
    return 0


def _start_before(text: str, found_at: int, lead: int) -> int:
    if found_at < lead:
        return 0
    space = text.find(" ", found_at - lead, found_at)
    if space == -1:
        return found_at
    return space + 1


def _end_after(text: str, limit: int) -> int:
    if len(text) <= limit:
        return len(text)
    return max(text.rfind(" ", 0, limit), limit - _MOST_TRIMMED)
