"""An archive's rows into the database, in short transactions.

A reference is a row's number in the archive, and leads only to a row that this import has made.
"""

import secrets
import time
from array import array
from collections import defaultdict
from collections.abc import Callable, Iterator
from itertools import groupby
from typing import Any

from django.core.files.base import ContentFile
from django.core.files.storage import default_storage
from django.db import IntegrityError, connection, models

from archives.format.container import MB, Archive, damaged, parse, table_entry
from archives.format.pictures import checked_picture
from archives.format.records import SHAPES, check_shape
from archives.format.rows import FINISH, check_post
from archives.format.tables import POINTED_TO, TABLE_OF, ArchivedModel, Field
from archives.format.values import read_value, within
from campaigns.batches import one_batch
from campaigns.models import Campaign
from moves.models import Roll
from rulebook.errors import Refusal
from threads.markup.links import HTML_PICTURES
from threads.models import Part, Picture, Post, Thread
from threads.models.pictures import new_picture_token
from threads.picture_files import MOST_BYTES
from threads.pictures import PICTURE_SIDE, PORTRAIT_SIDE
from threads.post_store import MOST_PARTS

BATCH_ROWS, BATCH_BYTES = 300, 2 * MB
# Aid may be rolled before the roll that it lands on. Every other link in a table leads back, so none can loop.
_MAY_LEAD_ON = Roll._meta.get_field("helped")


class Loader:
    def __init__(self, archive: Archive, advance: Callable[[int], None]) -> None:
        self.archive, self.advance = archive, advance
        self.campaign: Campaign | None = None
        self.keys: dict[Any, array[int]] = {model: array("q") for model in POINTED_TO}
        self.files: dict[str, str] = {}
        self.pictures: dict[str, int] = {}
        # By column, (row, row) for links within a table, which wait until both rows have their keys.
        self.links: dict[Field, list[tuple[int, int]]] = defaultdict(list)
        # A post's id is its time. The shift keeps two copies of a campaign apart on one site.
        self.shift, self.last_post_id = secrets.randbelow(10**6), 0
        self.latest_post_id = time.time_ns() // 1000 - archive.counts["posts"]

    def rows(self, table: ArchivedModel) -> Iterator[Any]:
        """Checked and unsaved. Each has `size`, the bytes of its line, and `linked`, its many-to-many keys."""
        for number, line in enumerate(self.archive.lines(table), 1):
            try:
                row = self._row(table, number, parse(line))
            except Refusal as refusal:
                raise damaged(f"{table_entry(table)}, row {number}", refusal.message) from None
            row.size = len(line)
            self.advance(1)
            yield row

    def load(self, table: ArchivedModel) -> None:
        batch: list[Any] = []
        size = 0
        rows: Iterator[Any] = self._whole_posts(table) if table.model is Part else self.rows(table)
        for row in rows:
            batch.append(row)
            size += row.size
            if len(batch) >= BATCH_ROWS or size >= BATCH_BYTES:
                self._save(table, batch)
                batch, size = [], 0
        if batch:
            self._save(table, batch)

    def _whole_posts(self, table: ArchivedModel) -> Iterator[Part]:
        last = 0
        for post_id, grouped in groupby(self.rows(table), lambda part: part.post_id):
            parts: list[Part] = []
            size = 0
            for part in grouped:
                parts.append(part)
                size += part.size
                if len(parts) > MOST_PARTS or size > 32 * MB:
                    raise damaged(table_entry(table), "a post is too long")
            try:
                if post_id < last:
                    raise Refusal("parts should be in the order of their posts")
                check_post(parts)
            except Refusal as refusal:
                where = f"{table_entry(table)}, post {self.keys[Post].index(post_id) + 1}"
                raise damaged(where, refusal.message) from None
            last = post_id
            yield from parts

    def _row(self, table: ArchivedModel, number: int, given: Any) -> Any:
        if not isinstance(given, dict):
            raise Refusal("it should be a JSON object")
        if odd := given.keys() ^ table.fields.keys():
            raise Refusal(f"“{min(odd)[:40]}” is {'unknown' if min(odd) in given else 'missing'}")
        values: dict[str, Any] = {"campaign_id": self.campaign.pk} if self.campaign and table.has_campaign else {}
        linked: set[int] = set()
        for name, field in table.fields.items():
            try:
                if field.many_to_many:
                    check_shape(list[int], given[name])
                    linked = {self._key(field, number, one) or 0 for one in given[name]}
                else:
                    values |= self._values(field, number, given[name])
            except Refusal as refusal:
                raise Refusal(f"“{name}” {refusal.message}") from None
        row: Any = table.model(**values)
        row.linked = linked
        if finish := FINISH.get(table.model):
            finish(row)
        return row

    def _values(self, field: Field, number: int, value: Any) -> dict[str, Any]:
        if field.is_relation:
            return {field.attname: None if value is None and field.null else self._key(field, number, value)}
        value = read_value(field, value)
        if isinstance(field, models.FileField) and (value or not field.blank):
            return self._file(field, value)
        if isinstance(field, models.JSONField):
            check_shape(SHAPES[str(field)], value)
        if field.model is Post and field.primary_key:
            value = self.last_post_id = max(self.last_post_id + 1, min(value - self.shift, self.latest_post_id))
        return {field.attname: value}

    def _key(self, field: Field, number: int, value: Any) -> int | None:
        keys, other = self.keys[field.related_model], TABLE_OF[field.related_model]  # type: ignore[index]
        most = (
            number - 1 if other.model is field.model and field is not _MAY_LEAD_ON else self.archive.counts[other.name]
        )
        try:
            wanted = within(value, 1, most)
        except Refusal:
            raise Refusal(f"should be the number of a row of {other.name}, up to {most:,}") from None
        if wanted <= len(keys):
            return keys[wanted - 1]
        self.links[field].append((number, wanted))
        return None

    def _file(self, field: Field, entry: str) -> dict[str, Any]:
        portrait = field.model is not Picture
        try:
            if entry in self.files:
                raise Refusal("another row has it")
            data = self.archive.read(entry, MOST_BYTES)
            picture = checked_picture(data, side=PORTRAIT_SIDE if portrait else PICTURE_SIDE, square=portrait)
        except Refusal as refusal:
            raise Refusal(f"names {entry}: {refusal.message.rpartition(': ')[2]}") from None
        name = f"{field.upload_to}/{new_picture_token()}.webp"  # type: ignore[attr-defined]
        self.files[entry] = default_storage.save(name, ContentFile(picture.data))
        size = {} if portrait else {"width": picture.width, "height": picture.height}
        return {field.attname: self.files[entry], **size}

    def _save(self, table: ArchivedModel, rows: list[Any]) -> None:
        while table.model is Post and Post.objects.filter(pk__in=[row.pk for row in rows]).exists():
            self.last_post_id += len(rows)
            for row in rows:
                row.pk += len(rows)
        try:
            with one_batch():
                table.model._base_manager.bulk_create(rows)
                if table.model in POINTED_TO:
                    self.keys[table.model].extend(row.pk for row in rows)
                self._link_within(table)
                self._link_across(table, rows)
        except IntegrityError:
            raise damaged(table_entry(table), "two rows have what only one can have") from None

    def _link_within(self, table: ArchivedModel) -> None:
        quote = connection.ops.quote_name
        for field in table.fields.values():
            if waiting := self.links.get(field):
                keys = self.keys[table.model]
                ready = [(keys[to - 1], keys[row - 1]) for row, to in waiting if max(row, to) <= len(keys)]
                self.links[field] = [pair for pair in waiting if max(pair) > len(keys)]
                update = f"UPDATE {quote(table.model._meta.db_table)} SET {quote(str(field.column))} = %s WHERE id = %s"
                with connection.cursor() as cursor:
                    cursor.executemany(update, ready)

    def _link_across(self, table: ArchivedModel, rows: list[Any]) -> None:
        if table.model is Picture:
            self.pictures |= {row.token: row.pk for row in rows}
        elif table.model is Thread:
            Cast = Thread.cast.through
            Cast.objects.bulk_create(Cast(thread_id=row.pk, persona_id=key) for row in rows for key in row.linked)
        elif table.model is Part:
            Part.pictures.through.objects.bulk_create(
                Part.pictures.through(part_id=row.pk, picture_id=self.pictures[token])
                for row in rows
                for token in self.pictures.keys() & set(HTML_PICTURES.findall(row.html))
            )
