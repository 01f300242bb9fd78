"""Keeping a page's history from showing what its readers may no longer read, or never could."""

from collections.abc import Iterable

from campaigns import audiences
from threads.markup import markers, to_text
from threads.markup.links import HTML_PICTURES
from threads.models import Revision, Thread
from threads.search_words import words_of
from threads.world.document import Document

# Common words turn up in a secret by chance, so a passage is also known by its runs of this many.
_RUN = 3


def _phrases(frames: Iterable[str]) -> set[str]:
    """Words, runs of words and pictures."""
    phrases: set[str] = set()
    for frame in frames:
        words = words_of(to_text(markers.HTML_HOLES.sub(" ", frame)))
        phrases.update(words, HTML_PICTURES.findall(frame))
        phrases.update(" ".join(words[start : start + _RUN]) for start in range(len(words) - _RUN + 1))
    return phrases


def _read_by(document: Document, audience: str) -> set[str]:
    return _phrases(passage.frame for passage in document.values() if audiences.covers(passage.audience, audience))


def _written_for(document: Document, audience: str) -> set[str]:
    return _phrases(passage.frame for passage in document.values() if passage.audience == audience)


def withdraw_from_history(thread: Thread, old: Document, new: Document) -> None:
    """When an edit moves words into a secret, the earlier texts that had them are kept to that secret's readers."""
    narrower = {passage.audience for passage in new.values()} - {audiences.EVERYONE}
    if not narrower:
        return
    lost = {wide: _read_by(old, wide) - _read_by(new, wide) for wide in {passage.audience for passage in old.values()}}
    moved: dict[str, set[str]] = {}
    for readers in narrower:
        for wide, phrases in lost.items():
            if phrases and not audiences.covers(readers, wide):
                gained = _written_for(new, readers) - _written_for(old, readers)
                moved[readers] = moved.get(readers, set()) | (phrases & gained)
    if not any(moved.values()):
        return
    for revision in _revisions(thread):
        for part in revision.parts:
            phrases = _phrases([part["frame"]])
            for readers, secret_phrases in moved.items():
                if phrases & secret_phrases:
                    part["audience"] = audiences.intersection(part["audience"], readers)
        revision.save(update_fields=["parts"])


def close_post_history(thread: Thread) -> None:
    """Before a page gets new readers: its posts' earlier texts, which unlike its own know nothing of who had it."""
    for revision in _revisions(thread):
        if all("source" not in part for part in revision.parts):
            for part in revision.parts:
                part["audience"] = audiences.intersection(part["audience"], thread.place.audience)
            revision.save(update_fields=["parts"])


def _revisions(thread: Thread) -> Iterable[Revision]:
    """One at a time, since a long history is large."""
    for revision_id in list(Revision.objects.filter(post__thread=thread).values_list("pk", flat=True)):
        yield Revision.objects.get(pk=revision_id)
