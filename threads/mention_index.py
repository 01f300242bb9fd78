"""Keeping the table of mentions in step with the parts that hold them."""

from collections.abc import Iterable
from datetime import datetime

from threads.markup.page_links import links_in
from threads.models import Mention, Part
from threads.models.world import name_key


def index_mentions(campaign_id: int, parts: Iterable[Part]) -> None:
    """For parts that have just been saved. It makes no query if they have no links."""
    mentions = []
    for part in parts:
        shown_names: dict[tuple[str, datetime], str] = {}
        for link in links_in(part.html):
            mention = (name_key(link.name), link.written_at)
            shown_names.setdefault(mention, "")
            if link.words == link.name:
                shown_names[mention] = link.name
        for (key, written_at), name in shown_names.items():
            if key:
                mentions.append(
                    Mention(campaign_id=campaign_id, part_id=part.pk, key=key, shown_name=name, written_at=written_at)
                )
    Mention.objects.bulk_create(mentions)


def times_written(stored: Iterable[str]) -> dict[str, datetime]:
    """By key, from HTML. An edit gives a name the time that it had, so that it goes on meaning the same page."""
    return {name_key(link.name): link.written_at for html in stored for link in links_in(html)}
