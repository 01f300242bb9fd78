"""Reactions to a post. Each is an event that is news to nobody, with its mark as its note."""

from collections.abc import Sequence
from typing import NamedTuple

from campaigns.models import Member
from threads.models import Post, ThreadKind
from threads.post_foot import Reaction


class Mark(NamedTuple):
    sign: str
    meaning: str


# The keys are stored, so they never change. U+FE0E asks for the heart as type, and not as a coloured picture.
MARKS = {
    "love": Mark("♥\ufe0e", "Love it"),
    "bravo": Mark("★", "Well played"),
    "laugh": Mark("ha", "Made me laugh"),
    "gasp": Mark("oh!", "Oh no"),
}


class Tally(NamedTuple):
    """One mark under a post, as one reader sees it."""

    name: str
    mark: Mark
    # Who gave it or, for a visitor, how many did.
    givers: str
    is_own: bool


def can_react(member: Member, post: Post) -> bool:
    """For a post that the member can read."""
    in_conversation = post.thread.kind in (ThreadKind.SCENE, ThreadKind.TALK) and not post.thread.archived
    return in_conversation and not (member.is_reader or post.deleted or post.author_id == member.pk)


def tallies(member: Member, reactions: Sequence[Reaction], *, with_unused: bool) -> list[Tally]:
    found = []
    for name, mark in MARKS.items():
        given = [reaction for reaction in reactions if reaction.mark == name]
        givers = ", ".join(reaction.name for reaction in given)
        # A visitor is not told who is at the table and only watches.
        if member.is_reader and given:
            givers = str(len(given))
        if given or with_unused:
            found.append(Tally(name, mark, givers, is_own=any(reaction.seat == member.seat for reaction in given)))
    return found
