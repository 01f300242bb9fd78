"""Years of posts in seconds: the rows that real posts made, copied with new numbers and new words."""

import random
from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from django.core.management.color import no_style
from django.db import connection, models
from django.db.models import Max, Q

from campaigns.models import Event
from characters.models import Change
from moves.models import Prompt, PromptState, Roll
from postapoc.bench import prose
from threads.models import Part, Post, Thread

# A model post has these for its two paragraphs.
FIRST, SECOND = "firstparagraph", "secondparagraph"
MODELS: tuple[type[models.Model], ...] = (Event, Post, Part, Roll, Change, Prompt)

Row = dict[str, Any]
Pattern = list[tuple[type[models.Model], Row]]


def pattern_of(post: Post) -> Pattern:
    """Every row that a post made, as it will stand once play has moved on."""
    events = Event.objects.filter(Q(pk=post.event_id) | Q(about_id=post.event_id))
    Roll.objects.filter(event__in=events).update(is_open=False)
    Prompt.objects.filter(event__in=events).update(state=PromptState.ANSWERED)
    return [
        (model, {f.attname: f.get_db_prep_save(getattr(row, f.attname), connection) for f in model._meta.fields})
        for model in MODELS
        for row in (events if model is Event else model._base_manager.filter(event__in=events)).order_by("pk")
    ]


@dataclass
class Target:
    thread: Thread
    seq: int
    # Columns to set wherever a row has them, for a thread in another campaign.
    instead: Mapping[str, Any]


class Copier:
    def __init__(self) -> None:
        self.dice = random.Random(1)
        self.waiting: dict[type[models.Model], list[Row]] = defaultdict(list)
        self.last = {model: model._base_manager.aggregate(last=Max("pk"))["last"] or 0 for model in MODELS}
        self.links = {
            model: [(f.attname, f.related_model) for f in model._meta.fields if f.related_model in MODELS]
            for model in MODELS
        }

    def copy(self, pattern: Pattern, target: Target, at: datetime) -> None:
        chosen = prose.words(self.dice)
        first, second = prose.paragraphs(chosen)
        stamp, thread = connection.ops.adapt_datetimefield_value(at), target.thread
        moved = {"campaign_id": thread.campaign_id, "place_id": thread.pk, "thread_id": thread.pk, **target.instead}
        moved |= {"at": stamp, "created_at": stamp, "position": target.seq + 1}
        self.last[Post] = int(at.timestamp() * 10**6) - 1
        keys: dict[tuple[Any, int], int] = {}
        for model, original in pattern:
            if model is Change and target.instead:
                continue
            row = original | {name: value for name, value in moved.items() if name in original}
            row["id"] = keys[model, original["id"]] = self.last[model] = self.last[model] + 1
            row |= {name: keys.get((other, original[name])) for name, other in self.links[model]}
            if model is Event:
                row["seq"] = target.seq = target.seq + 1
            elif model is Part:
                for name in ("source", "html", "frame", "text"):
                    row[name] = row[name].replace(FIRST, first).replace(SECOND, second)
                row["words"] = row["words"].replace(f"{FIRST} {SECOND}", " ".join(dict.fromkeys(chosen)))
            self.waiting[model].append(row)
        if len(self.waiting[Post]) >= 1000:
            self._flush()

    def _flush(self) -> None:
        quote = connection.ops.quote_name
        with connection.cursor() as cursor:
            for model in MODELS:
                if rows := self.waiting.pop(model, None):
                    columns, marks = ", ".join(map(quote, rows[0])), ", ".join(["%s"] * len(rows[0]))
                    insert = f"INSERT INTO {quote(model._meta.db_table)} ({columns}) VALUES ({marks})"
                    cursor.executemany(insert, [list(row.values()) for row in rows])

    def finish(self) -> None:
        self._flush()
        with connection.cursor() as cursor:
            for statement in connection.ops.sequence_reset_sql(no_style(), list(MODELS)):
                cursor.execute(statement)
