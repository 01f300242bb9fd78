"""When an edit moves words into a secret, the earlier texts that had them are hidden from those outside the secret.

Which those are takes long to work out, so that is done before the lock is taken.
"""

from collections import Counter, defaultdict
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cache, lru_cache

from campaigns import audiences
from threads.markup import markers, to_text
from threads.markup.links import HTML_PICTURES
from threads.markup.typed_text import refuse
from threads.models import Part, Post, Revision
from threads.post_store import MOST_PARTS
from threads.prepared_posts import Prepared
from threads.search_words import words_of

MOST_EARLIER_TEXTS = 200
MOST_EARLIER_CHARACTERS = 3_000_000
_TOO_MANY = (
    "This post has been edited too often for an edit with a secret in it: the limit is "
    f"{MOST_EARLIER_TEXTS} earlier texts, of {MOST_EARLIER_CHARACTERS:,} characters in all. Write a new post."
)


@dataclass
class Withdrawal:
    # What the post was like when this was worked out.
    state: object
    # The audience to be of each part: in the text that is being replaced and, by id, in each revision that changes.
    of_replaced: list[str]
    of_revisions: dict[int, list[str]] = field(default_factory=dict)

    def fits(self, post: Post, parts: list[Part]) -> bool:
        return self.state == _state(post, parts)

    def apply(self) -> None:
        for revision in Revision.objects.filter(pk__in=self.of_revisions):
            for part, audience in zip(revision.parts, self.of_revisions[revision.pk], strict=True):
                part["audience"] = audience
            revision.save(update_fields=["parts"])


def _state(post: Post, parts: list[Part]) -> object:
    return len(post.edits), post.cap, [(part.pk, part.event.audience) for part in parts]


def plan(post: Post, old: list[Part], prepared: Prepared) -> Withdrawal:
    if len(prepared.parts) == 1:
        return Withdrawal(_state(post, old), [part.event.audience for part in old])
    if len(post.edits) >= MOST_EARLIER_TEXTS:
        raise refuse(_TOO_MANY)
    revisions = {}
    characters = 0
    for revision in post.revisions.iterator(chunk_size=10):
        revisions[revision.pk] = revision.parts
        characters += sum(len(part["frame"]) for part in revision.parts)
        if characters > MOST_EARLIER_CHARACTERS:
            raise refuse(_TOO_MANY)

    narrowed = _narrower(post, old, prepared)
    of_replaced = [narrowed(part.frame or part.html, part.event.audience) for part in old]
    withdrawal = Withdrawal(_state(post, old), of_replaced)
    for revision_id, parts in revisions.items():
        after = [narrowed(part["frame"], part["audience"]) for part in parts]
        if after != [part["audience"] for part in parts]:
            withdrawal.of_revisions[revision_id] = after
    return withdrawal


def _contents(html: str) -> Counter[str]:
    """The words and pictures of a part, without those of the secrets inside it."""
    text = to_text(markers.HTML_HOLES.sub(" ", html))
    return Counter(words_of(text) + HTML_PICTURES.findall(html))


def _narrower(post: Post, old: list[Part], prepared: Prepared) -> Callable[[str, str], str]:
    """A function from an earlier part's frame and audience to the audience that it should have after this edit."""
    new_contents = [(part.audience, _contents(part.frame)) for part in prepared.parts]
    old_contents: dict[str, Counter[str]] = defaultdict(Counter)
    for stored in old:
        old_contents[post.audience_of(stored)] += _contents(stored.frame or stored.html)

    gained = [set(words - old_contents[readers]) for readers, words in new_contents]

    @cache
    def still_read_by(audience: str) -> Counter[str]:
        kept: Counter[str] = Counter()
        for readers, words in new_contents:
            if audiences.covers(readers, audience):
                kept.update(words)
        return kept

    # Most parts are the same from one revision to the next.
    @lru_cache(maxsize=MOST_PARTS)
    def narrowed(frame: str, audience: str) -> str:
        # What its readers could read then, and can't now.
        contents = _contents(frame)
        kept = still_read_by(audience)
        lost = Counter({word: count - kept[word] for word, count in contents.items() if count > kept[word]})
        lost_in_all = lost.total()
        for (readers, words), new_words in zip(new_contents, gained, strict=True):
            shared = lost.keys() & words.keys()
            # A secret that was there already may share a word or two with a correction by chance.
            gained_lost_words = not shared.isdisjoint(new_words)
            holds_most_of_them = 2 * sum(min(lost[word], words[word]) for word in shared) > lost_in_all
            if gained_lost_words or holds_most_of_them:
                audience = audiences.intersection(audience, readers)
        return audience

    return narrowed
