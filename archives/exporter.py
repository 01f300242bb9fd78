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
from archives.format.tables import POINTED_TO, TABLES, ArchivedModel, Field
from archives.snapshots import Progress, snapshot, unwatched
from campaigns.access import require_gm
from campaigns.models import Member

CHUNK = 200


def write_archive(gm: Member, out: IO[bytes], progress: Progress = unwatched) -> None:
    require_gm(gm)
    with snapshot(), zipfile.ZipFile(out, "w", zipfile.ZIP_DEFLATED) as file:
        _Writer(gm, file, progress).write()


class _Writer:
    def __init__(self, gm: Member, file: zipfile.ZipFile, progress: Progress) -> None:
        self.gm, self.file, self.progress = gm, file, progress
        self.rows: dict[ArchivedModel, QuerySet[Any]] = {
            table: table.model._base_manager.filter(table.rows(gm)).order_by(*table.order) for table in TABLES
        }
        self.done, self.total = 0, sum(rows.count() for rows in self.rows.values())
        # A row's number is its place among these.
        self.keys: dict[Any, array[int]] = {
            table.model: array("q", rows.values_list("pk", flat=True).iterator())
            for table, rows in self.rows.items()
            if table.model in POINTED_TO
        }

    def write(self) -> None:
        counts = dict.fromkeys((table.name for table in TABLES), 0)
        for table in TABLES:
            writers = [self._column(table, field) for field in table.fields.values()]
            with self.file.open(table_entry(table), "w", force_zip64=True) as entry:
                for row in self._rows(table, writers):
                    entry.write(json.dumps(row, ensure_ascii=False, separators=(",", ":")).encode() + b"\n")
                    counts[table.name] += 1
        manifest = {"format": FORMAT, "version": VERSION, "made": timezone.now().isoformat()}
        self.file.writestr(MANIFEST, json.dumps(manifest | {"seat": self.gm.seat, "rows": counts}, indent=2))
        self.progress(self.total, self.total)

    def _rows(self, table: ArchivedModel, writers: list[Callable[[Any], Any]]) -> Iterator[dict[str, Any]]:
        columns = ["pk" if field.many_to_many else field.attname for field in table.fields.values()]
        for values in self.rows[table].values_list(*columns).iterator(CHUNK):
            row = {name: write(value) for name, write, value in zip(table.fields, writers, values, strict=True)}
            self.done += 1
            self.progress(self.done, self.total)
            # A picture whose file has been lost is nothing but its row.
            if row.get("file") != "":
                yield row

    def _column(self, table: ArchivedModel, field: Field) -> Callable[[Any], Any]:
        if isinstance(field, models.FileField):
            stored = self._store_files(table, field)
            return lambda name: stored.get(name, "")
        if field.many_to_many:
            linked: dict[int, list[int]] = defaultdict(list)
            for key, other in self.rows[table].filter(**{f"{field.name}__isnull": False}).values_list("pk", field.name):
                linked[key].append(self._number(field, other))
            return lambda key: sorted(linked[key])
        if field.is_relation:
            return lambda key: None if key is None else self._number(field, key)
        return lambda value: value.isoformat() if isinstance(value, date) else value

    def _number(self, field: Field, key: int) -> int:
        keys = self.keys[field.related_model]
        index = bisect_left(keys, key)
        if index == len(keys) or keys[index] != key:
            raise LookupError(f"{field} points outside the campaign.")
        return index + 1

    def _store_files(self, table: ArchivedModel, field: Field) -> dict[str, str]:
        stored: dict[str, str] = {}
        for name in list(self.rows[table].exclude(**{field.name: ""}).values_list(field.name, flat=True)):
            entry = zipfile.ZipInfo(f"files/{table.name}-{len(stored) + 1}.webp", timezone.now().timetuple()[:6])
            with suppress(FileNotFoundError), default_storage.open(name) as source, self.file.open(entry, "w") as copy:
                shutil.copyfileobj(source, copy)
                stored[name] = entry.filename
        return stored
