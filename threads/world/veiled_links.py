"""Keeping the name in `[[the traitor|a stranger]]` out of the editor and the history of those who have no such page."""

from typing import NamedTuple

from campaigns.models import Member
from threads.markup.page_links import typed_links
from threads.models.world import name_key
from threads.world.access import pages_named
from threads.world.differences import Change, word_changes


class Veiled(NamedTuple):
    text: str
    # Where the words of each such link are in `text`, and the link as it was typed.
    links: list[Change]


def veil(reader: Member, text: str) -> Veiled:
    links = [] if reader.is_gm else [link for link in typed_links(text) if link.words != link.name]
    known = pages_named(reader, [link.name for link in links]) if links else {}
    shown = ""
    at = 0
    veiled = []
    for link in links:
        if name_key(link.name) not in known:
            shown += text[at : link.start]
            veiled.append(Change(len(shown), len(shown) + len(link.words), text[link.start : link.end]))
            shown += link.words
            at = link.end
    return Veiled(shown + text[at:], veiled)


def unveil(old: Veiled, new: str) -> str:
    """Make links again of the words that the writer has left as they were."""
    changes = word_changes(old.text, new) if old.links else []
    for link in reversed(old.links):
        if any(change.start < link.end and link.start < change.end for change in changes):
            continue
        earlier = [change for change in changes if change.end <= link.start]
        shift = sum(len(change.new) - (change.end - change.start) for change in earlier)
        start, end = link.start + shift, link.end + shift
        linked = new[:start] + link.new + new[end:]
        # In code, or inside another link, it would be shown as it is typed.
        if any(found.start == start for found in typed_links(linked)):
            new = linked
    return new
