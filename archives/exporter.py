"""Writing a campaign's archive, a row at a time."""

import json
import shutil
import zipfile
from array import array
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import suppress
from datetime import date
from typing import IO, Any

from django.core.files.storage import default_storage
from django.db import models
from django.db.models import QuerySet
from django.utils import timezone

from archives.format.container import FORMAT, MANIFEST, VERSION, table_entry
from archives.format.tables import POINTED_TO, TABLE_OF, TABLES, ArchivedModel, Field
from archives.snapshots import Progress, snapshot, unwatched
from campaigns.access import require_gm
from campaigns.models import Member
from threads.models import Map, Picture

CHUNK = 200

# Turns what the database holds in one column into what the archive holds.
_Converter = Callable[[Any], Any]


def write_archive(gm: Member, out: IO[bytes], progress: Progress = unwatched) -> None:
    require_gm(gm)
    with snapshot(), zipfile.ZipFile(out, "w", zipfile.ZIP_DEFLATED) as file:
        _Writer(gm, file, progress).write()


class _Writer:
    def __init__(self, gm: Member, file: zipfile.ZipFile, progress: Progress) -> None:
        self.gm = gm
        self.file = file
        self.progress = progress
        self.rows: dict[ArchivedModel, QuerySet[Any]] = {}
        for table in TABLES:
            self.rows[table] = table.model._base_manager.filter(table.rows(gm)).order_by(*table.order)
        self._leave_out_lost_pictures()
        self.done = 0
        self.total = sum(rows.count() for rows in self.rows.values())
        # By model, the primary keys in rising order. An archive refers to a row by its place among these, from 1.
        self.keys: dict[Any, array[int]] = {}
        for table, rows in self.rows.items():
            if table.model in POINTED_TO:
                self.keys[table.model] = array("q", rows.values_list("pk", flat=True).iterator())

    def _leave_out_lost_pictures(self) -> None:
        """With the maps that they were. This comes before rows are numbered, so that the other maps keep theirs."""
        pictures, maps = TABLE_OF[Picture], TABLE_OF[Map]
        lost = [pk for pk, name in self.rows[pictures].values_list("pk", "file") if not default_storage.exists(name)]
        self.rows[pictures] = self.rows[pictures].exclude(pk__in=lost)
        self.rows[maps] = self.rows[maps].exclude(small__in=lost).exclude(large__in=lost)

    def write(self) -> None:
        counts = {}
        for table in TABLES:
            if not table.optional or self.rows[table].exists():
                counts[table.name] = self._write_table(table)
        manifest = {
            "format": FORMAT,
            "version": VERSION,
            "made": timezone.now().isoformat(),
            "seat": self.gm.seat,
            "rows": counts,
        }
        self.file.writestr(MANIFEST, json.dumps(manifest, indent=2))
        self.progress(self.total, self.total)

    def _write_table(self, table: ArchivedModel) -> int:
        """Return how many rows were written."""
        # This stores the table's pictures, and must come first: a zip file is written one entry at a time.
        converters = [self._converter(table, field) for field in table.fields.values()]
        count = 0
        with self.file.open(table_entry(table), "w", force_zip64=True) as entry:
            for row in self._rows(table, converters):
                line = json.dumps(row, ensure_ascii=False, separators=(",", ":"))
                entry.write(line.encode() + b"\n")
                count += 1
        return count

    def _rows(self, table: ArchivedModel, converters: list[_Converter]) -> Iterator[dict[str, Any]]:
        columns = [_column_to_read(field) for field in table.fields.values()]
        for values in self.rows[table].values_list(*columns).iterator(CHUNK):
            row = {}
            for name, convert, value in zip(table.fields, converters, values, strict=True):
                row[name] = convert(value)
            self.done += 1
            self.progress(self.done, self.total)
            is_lost_picture = row.get("file") == ""
            if not is_lost_picture:
                yield row

    def _converter(self, table: ArchivedModel, field: Field) -> _Converter:
        if isinstance(field, models.FileField):
            entry_names = self._store_files(table, field)
            return lambda name: entry_names.get(name, "")
        if field.many_to_many:
            linked = self._linked_numbers(table, field)
            return lambda key: sorted(linked[key])
        if field.is_relation:
            return lambda key: None if key is None else self._row_number(field, key)
        return _json_value

    def _linked_numbers(self, table: ArchivedModel, field: Field) -> dict[int, list[int]]:
        """By primary key, the numbers of the rows that a many-to-many field links to."""
        linked: dict[int, list[int]] = defaultdict(list)
        rows_with_links = self.rows[table].filter(**{f"{field.name}__isnull": False})
        for key, linked_key in rows_with_links.values_list("pk", field.name):
            linked[key].append(self._row_number(field, linked_key))
        return linked

    def _row_number(self, field: Field, key: int) -> int:
        keys = self.keys[field.related_model]
        index = bisect_left(keys, key)
        if index == len(keys) or keys[index] != key:
            raise LookupError(f"{field} points outside the campaign.")
        return index + 1

    def _store_files(self, table: ArchivedModel, field: Field) -> dict[str, str]:
        """Copy a column's files in, skipping lost ones. Return each one's name in the archive, by its name here."""
        entry_names: dict[str, str] = {}
        rows_with_files = self.rows[table].exclude(**{field.name: ""})
        for name in list(rows_with_files.values_list(field.name, flat=True)):
            entry_name = f"files/{table.name}-{len(entry_names) + 1}.webp"
            entry = zipfile.ZipInfo(entry_name, date_time=timezone.now().timetuple()[:6])
            with suppress(FileNotFoundError), default_storage.open(name) as source, self.file.open(entry, "w") as copy:
                shutil.copyfileobj(source, copy)
                entry_names[name] = entry_name
        return entry_names


def _column_to_read(field: Field) -> str:
    # A many-to-many field has no column. Its converter looks the links up by the row's own key.
    if field.many_to_many:
        return "pk"
    return field.attname


def _json_value(value: Any) -> Any:
    if isinstance(value, date):
        return value.isoformat()
    return value
