"""Years of posts in seconds: the rows that real posts made, copied with new numbers and new words."""

import random
from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from django.core.management.color import no_style
from django.db import connection, models, transaction
from django.db.models import Max, Q

from campaigns.models import Event
from characters.models import Change
from moves.models import Prompt, PromptState, Roll
from play.scripts.stage import ScriptStage
from postapoc.bench import prose
from postapoc.bench.turns import CYCLE, take_turn
from threads.models import Part, Post, Thread

# A post that is to be copied has these for its two paragraphs. Each copy gets made-up prose in their place.
FIRST = "firstparagraph"
SECOND = "secondparagraph"
_POSTS_A_BATCH = 1000
MODELS: tuple[type[models.Model], ...] = (Event, Post, Part, Roll, Change, Prompt)

Row = dict[str, Any]
Pattern = list[tuple[type[models.Model], Row]]


def patterns_of_a_cycle(stage: ScriptStage) -> list[Pattern]:
    """Play one cycle of posts, note the rows that each made, and take them all back."""
    with transaction.atomic():
        played = [take_turn(stage, number, f"{FIRST}\n\n{SECOND}") for number in range(CYCLE)]
        patterns = [pattern_of(post) for post in played]
        transaction.set_rollback(True)
    return patterns


def pattern_of(post: Post) -> Pattern:
    """Every row that a post made, as it will stand once play has moved on."""
    events = Event.objects.filter(Q(pk=post.event_id) | Q(about_id=post.event_id))
    Roll.objects.filter(event__in=events).update(is_open=False)
    Prompt.objects.filter(event__in=events).update(state=PromptState.ANSWERED)
    pattern: Pattern = []
    for model in MODELS:
        instances = events if model is Event else model._base_manager.filter(event__in=events)
        for instance in instances.order_by("pk"):
            pattern.append((model, _row_of(instance)))
    return pattern


def _row_of(instance: models.Model) -> Row:
    """Its columns, as the database takes them."""
    row = {}
    for field in instance._meta.fields:
        row[field.attname] = field.get_db_prep_save(getattr(instance, field.attname), connection)
    return row


def _links_of(model: type[models.Model]) -> list[tuple[str, Any]]:
    """Each column that points to another copied row, with the model that it points to."""
    return [(field.attname, field.related_model) for field in model._meta.fields if field.related_model in MODELS]


def _put_words(part: Row, words: list[str]) -> None:
    first, second = prose.paragraphs(words)
    for column in ("source", "html", "frame", "text"):
        part[column] = part[column].replace(FIRST, first).replace(SECOND, second)
    distinct_words = " ".join(dict.fromkeys(words))
    part["words"] = part["words"].replace(f"{FIRST} {SECOND}", distinct_words)


@dataclass
class CopyDestination:
    """A thread that copies are added to."""

    thread: Thread
    # The number of its campaign's latest event.
    seq: int
    # Columns to set wherever a row has them, for a thread in another campaign.
    instead: Mapping[str, Any]


class Copier:
    """Makes copies of patterns, and inserts them in batches. Call `finish` after the last."""

    def __init__(self) -> None:
        self.dice = random.Random(1)
        self.waiting: dict[type[models.Model], list[Row]] = defaultdict(list)
        # The highest id in each table.
        self.last = {model: model._base_manager.aggregate(last=Max("pk"))["last"] or 0 for model in MODELS}
        self.links = {model: _links_of(model) for model in MODELS}

    def copy(self, pattern: Pattern, target: CopyDestination, at: datetime) -> None:
        words = prose.words(self.dice)
        stamp = connection.ops.adapt_datetimefield_value(at)
        overrides = {
            "campaign_id": target.thread.campaign_id,
            "place_id": target.thread.pk,
            "thread_id": target.thread.pk,
            **target.instead,
            "at": stamp,
            "created_at": stamp,
            "position": target.seq + 1,
        }
        # A post's id is its time in microseconds, and each row takes the id after the last.
        self.last[Post] = int(at.timestamp() * 10**6) - 1
        new_ids: dict[tuple[Any, int], int] = {}
        for model, original in pattern:
            # The other campaigns lack the sheets that were changed.
            if model is Change and target.instead:
                continue
            row: Row = {column: overrides.get(column, value) for column, value in original.items()}
            self.last[model] += 1
            row["id"] = self.last[model]
            new_ids[model, original["id"]] = row["id"]
            for column, linked_model in self.links[model]:
                row[column] = new_ids.get((linked_model, original[column]))
            if model is Event:
                target.seq += 1
                row["seq"] = target.seq
            elif model is Part:
                _put_words(row, words)
            self.waiting[model].append(row)
        if len(self.waiting[Post]) >= _POSTS_A_BATCH:
            self._flush()

    def _flush(self) -> None:
        quote = connection.ops.quote_name
        with connection.cursor() as cursor:
            for model in MODELS:
                rows = self.waiting.pop(model, None)
                if not rows:
                    continue
                columns = ", ".join(map(quote, rows[0]))
                placeholders = ", ".join(["%s"] * len(rows[0]))
                insert = f"INSERT INTO {quote(model._meta.db_table)} ({columns}) VALUES ({placeholders})"
                cursor.executemany(insert, [list(row.values()) for row in rows])

    def finish(self) -> None:
        self._flush()
        # The copies came with their own ids, which PostgreSQL's sequences know nothing of.
        with connection.cursor() as cursor:
            for statement in connection.ops.sequence_reset_sql(no_style(), list(MODELS)):
                cursor.execute(statement)
