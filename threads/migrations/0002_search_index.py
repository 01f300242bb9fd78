"""The full-text index over Part.words.

On SQLite, a migration that rebuilds threads_part drops its triggers, and must make them again.
"""

from django.apps.registry import Apps
from django.db import migrations
from django.db.backends.base.schema import BaseDatabaseSchemaEditor

# Rows are numbered by post, so the index gives the newest first without sorting.
ADD = "INSERT OR REPLACE INTO threads_search (rowid, words) VALUES (new.post_id * 1024 + new.number, new.words);"
REMOVE = "DELETE FROM threads_search WHERE rowid = old.post_id * 1024 + old.number;"

FORWARDS = {
    "sqlite": [
        "CREATE VIRTUAL TABLE threads_search USING fts5(words, tokenize=ascii, detail=none, columnsize=0)",
        f"CREATE TRIGGER threads_part_added AFTER INSERT ON threads_part BEGIN {ADD} END",
        f"CREATE TRIGGER threads_part_removed AFTER DELETE ON threads_part BEGIN {REMOVE} END",
        f"CREATE TRIGGER threads_part_changed AFTER UPDATE OF words ON threads_part BEGIN {REMOVE} {ADD} END",
    ],
    "postgresql": [
        "CREATE INDEX threads_search ON threads_part USING gin (array_to_tsvector(string_to_array(btrim(words), ' ')))"
    ],
}
BACKWARDS = {
    "sqlite": [
        "DROP TRIGGER threads_part_added",
        "DROP TRIGGER threads_part_removed",
        "DROP TRIGGER threads_part_changed",
        "DROP TABLE threads_search",
    ],
    "postgresql": ["DROP INDEX threads_search"],
}


def forwards(apps: Apps, editor: BaseDatabaseSchemaEditor) -> None:
    for statement in FORWARDS[editor.connection.vendor]:
        editor.execute(statement, None)


def backwards(apps: Apps, editor: BaseDatabaseSchemaEditor) -> None:
    for statement in BACKWARDS[editor.connection.vendor]:
        editor.execute(statement, None)


class Migration(migrations.Migration):
    dependencies = [("threads", "0001_initial")]

    operations = [migrations.RunPython(forwards, backwards)]
