"""Checking an archive's rows and saving them to the database, in short transactions.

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

from archives.format.container import MB, Archive, cause_of, damaged, parse, table_entry
from archives.format.pictures import checked_picture
from archives.format.records import SHAPES, check_shape
from archives.format.rows import FINISH, check_post
from archives.format.tables import POINTED_TO, TABLE_OF, ArchivedModel, Field
from archives.format.values import read_value, within
from campaigns.batches import one_batch
from campaigns.models import Campaign, Persona
from moves.models import Roll
from rulebook.errors import Refusal
from threads.markup.links import HTML_PICTURES
from threads.mention_index import index_mentions
from threads.models import Part, Picture, Post
from threads.models.pictures import new_picture_token
from threads.picture_files import MOST_BYTES
from threads.pictures import MAP_SIDE, PORTRAIT_SIDE
from threads.post_store import MOST_PARTS

BATCH_ROWS = 300
BATCH_BYTES = MB // 2
_MOST_POST_BYTES = 32 * MB
_MICROSECONDS_A_SECOND = 10**6
# Aid may be rolled before the roll that it lands on. Every other link in a table leads back, so none can loop.
_MAY_POINT_FORWARD = Roll._meta.get_field("helped")


class Loader:
    def __init__(self, archive: Archive, advance: Callable[[int], None]) -> None:
        self.archive = archive
        self.advance = advance
        self.campaign: Campaign | None = None
        # By model, the primary keys of the rows saved so far. Row 1 has the first.
        self.keys: dict[Any, array[int]] = {model: array("q") for model in POINTED_TO}
        # The name that each file is stored under here, by its name in the archive.
        self.files: dict[str, str] = {}
        # The primary key of each picture, by its token.
        self.pictures: dict[str, int] = {}
        # Links within a table wait here until both rows are saved. By column, (from row number, to row number).
        self.links: dict[Field, list[tuple[int, int]]] = defaultdict(list)
        # A post's id is its time in microseconds. The shift keeps two copies of a campaign apart on one site.
        self.shift = secrets.randbelow(_MICROSECONDS_A_SECOND)
        self.last_post_id = 0
        # Early enough that every post can follow this id and still be in the past.
        self.latest_post_id = time.time_ns() // 1000 - archive.counts["posts"]

    def rows(self, table: ArchivedModel) -> Iterator[Any]:
        """Checked, unsaved models. Each has `size`, the bytes of its line, and `linked`, its many-to-many keys."""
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
        if table.model is Part:
            rows = self._parts_checked_by_post(table)
        else:
            rows = self.rows(table)
        for row in rows:
            batch.append(row)
            size += row.size
            if len(batch) >= BATCH_ROWS or size >= BATCH_BYTES:
                self._save(table, batch)
                batch = []
                size = 0
        if batch:
            self._save(table, batch)

    def _parts_checked_by_post(self, table: ArchivedModel) -> Iterator[Any]:
        previous_post_id = 0
        for post_id, grouped in groupby(self.rows(table), lambda part: part.post_id):
            parts: list[Part] = []
            size = 0
            for part in grouped:
                parts.append(part)
                size += part.size
                if len(parts) > MOST_PARTS or size > _MOST_POST_BYTES:
                    raise damaged(table_entry(table), "a post is too long")
            try:
                if post_id < previous_post_id:
                    raise Refusal("parts should be in the order of their posts")
                check_post(parts)
            except Refusal as refusal:
                post_number = self.keys[Post].index(post_id) + 1
                raise damaged(f"{table_entry(table)}, post {post_number}", refusal.message) from None
            previous_post_id = post_id
            yield from parts

    def _row(self, table: ArchivedModel, number: int, given: Any) -> Any:
        _check_column_names(table, given)
        values: dict[str, Any] = {}
        if self.campaign and table.has_campaign:
            values["campaign_id"] = self.campaign.pk
        linked: dict[str, set[int]] = {}
        for name, field in table.fields.items():
            if name not in given:
                continue
            try:
                if field.many_to_many:
                    check_shape(list[int], given[name])
                    linked[name] = {self._key(field, number, reference) or 0 for reference in given[name]}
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
        """The model's arguments for one column. A picture's file gives its width and height too."""
        if field.is_relation:
            if value is None and field.null:
                return {field.attname: None}
            return {field.attname: self._key(field, number, value)}
        value = read_value(field, value)
        if isinstance(field, models.FileField) and (value or not field.blank):
            return self._store_file(field, value)
        if isinstance(field, models.JSONField):
            check_shape(SHAPES[str(field)], value)
        if field.model is Post and field.primary_key:
            value = self._next_post_id(value)
        return {field.attname: value}

    def _next_post_id(self, archived_id: int) -> int:
        """An id near the archived one, after that of the post before, and not in the future."""
        wanted = min(archived_id - self.shift, self.latest_post_id)
        self.last_post_id = max(self.last_post_id + 1, wanted)
        return self.last_post_id

    def _key(self, field: Field, number: int, reference: Any) -> int | None:
        """The primary key of the row that row `number` refers to, or None if the link must wait until it is saved."""
        keys = self.keys[field.related_model]
        target = TABLE_OF[field.related_model]  # type: ignore[index]
        if target.model is field.model and field is not _MAY_POINT_FORWARD:
            most = number - 1
        else:
            most = self.archive.counts[target.name]
        try:
            target_number = within(reference, 1, most)
        except Refusal:
            raise Refusal(f"should be the number of a row of {target.name}, up to {most:,}") from None
        if target_number <= len(keys):
            return keys[target_number - 1]
        self.links[field].append((number, target_number))
        return None

    def _store_file(self, field: Field, entry: str) -> dict[str, Any]:
        is_portrait = field.model is Persona
        side = PORTRAIT_SIDE if is_portrait else MAP_SIDE
        try:
            if entry in self.files:
                raise Refusal("another row has it")
            data = self.archive.read(entry, MOST_BYTES)
            picture = checked_picture(data, side=side, square=is_portrait)
        except Refusal as refusal:
            raise Refusal(f"names {entry}: {cause_of(refusal)}") from None
        name = f"{field.upload_to}/{new_picture_token()}.webp"  # type: ignore[attr-defined]
        stored_name = default_storage.save(name, ContentFile(picture.data))
        self.files[entry] = stored_name
        if field.model is not Picture:
            return {field.attname: stored_name}
        return {field.attname: stored_name, "width": picture.width, "height": picture.height}

    def _save(self, table: ArchivedModel, rows: list[Any]) -> None:
        if table.model is Post:
            self._step_past_taken_ids(rows)
        try:
            with one_batch():
                table.model._base_manager.bulk_create(rows)
                if table.model in POINTED_TO:
                    self.keys[table.model].extend(row.pk for row in rows)
                self._link_within(table)
                self._link_across(table, rows)
        except IntegrityError:
            raise damaged(table_entry(table), "two rows have what only one can have") from None

    def _step_past_taken_ids(self, posts: list[Post]) -> None:
        """Move the whole batch on together, which keeps its posts in order."""
        step = len(posts)
        while Post.objects.filter(pk__in=[post.pk for post in posts]).exists():
            self.last_post_id += step
            for post in posts:
                post.pk += step

    def _link_within(self, table: ArchivedModel) -> None:
        """Write the waiting links whose two rows are both saved."""
        for field in table.fields.values():
            waiting = self.links.get(field)
            if not waiting:
                continue
            keys = self.keys[table.model]
            ready = []
            still_waiting = []
            for from_number, to_number in waiting:
                if max(from_number, to_number) <= len(keys):
                    ready.append((keys[to_number - 1], keys[from_number - 1]))
                else:
                    still_waiting.append((from_number, to_number))
            self.links[field] = still_waiting
            table_name = connection.ops.quote_name(table.model._meta.db_table)
            column = connection.ops.quote_name(str(field.column))
            with connection.cursor() as cursor:
                cursor.executemany(f"UPDATE {table_name} SET {column} = %s WHERE id = %s", ready)

    def _link_across(self, table: ArchivedModel, rows: list[Any]) -> None:
        """Write the many-to-many links. Pictures are only noted, for the parts that come later."""
        if table.model is Picture:
            for picture in rows:
                self.pictures[picture.token] = picture.pk
        elif table.model is Part:
            self._link_pictures(rows)
            assert self.campaign
            index_mentions(self.campaign.pk, rows)
        for field in table.fields.values():
            if isinstance(field, models.ManyToManyField):
                _link(field, rows)

    def _link_pictures(self, parts: list[Part]) -> None:
        PartPicture = Part.pictures.through
        links = []
        for part in parts:
            shown_tokens = set(HTML_PICTURES.findall(part.html))
            for token in self.pictures.keys() & shown_tokens:
                links.append(PartPicture(part_id=part.pk, picture_id=self.pictures[token]))
        PartPicture.objects.bulk_create(links)


def _link(field: Any, rows: list[Any]) -> None:
    through = field.remote_field.through
    links = []
    for row in rows:
        for key in row.linked.get(field.name, ()):
            links.append(through(**{field.m2m_column_name(): row.pk, field.m2m_reverse_name(): key}))
    through.objects.bulk_create(links)


def _check_column_names(table: ArchivedModel, given: Any) -> None:
    if not isinstance(given, dict):
        raise Refusal("it should be a JSON object")
    may_be_missing = set(table.added.split())
    missing_or_unknown = (given.keys() ^ table.fields.keys()) - may_be_missing
    if missing_or_unknown:
        name = min(missing_or_unknown)
        fault = "unknown" if name in given else "missing"
        raise Refusal(f"“{name[:40]}” is {fault}")
