"""Tell SQLite's planner that a campaign has many prompts and rolls, and that few of them are open.

With no statistics it finds a campaign's open prompts by walking all that it has ever had.
A migration that rebuilds one of these tables drops its statistics, and must set them again.
"""

from django.apps.registry import Apps
from django.db import migrations
from django.db.backends.base.schema import BaseDatabaseSchemaEditor

# The rows in an index, and the rows for one value of its column.
CROWDED, SPARSE = "1000000 2000", "1000 5"
CROWDED_COLUMNS = ("campaign_id", "member_id", "character_id", "thread_id")


def forwards(apps: Apps, editor: BaseDatabaseSchemaEditor) -> None:
    if editor.connection.vendor != "sqlite":
        return
    with editor.connection.cursor() as cursor:
        # This makes the table of statistics, and afterwards loads it.
        cursor.execute("ANALYZE sqlite_master")
        for table in ("moves_prompt", "moves_roll"):
            cursor.execute(
                "SELECT list.name, list.partial, info.name "
                "FROM pragma_index_list(%s) list, pragma_index_info(list.name) info WHERE info.seqno = 0",
                [table],
            )
            for index, partial, column in cursor.fetchall():
                if column in CROWDED_COLUMNS:
                    stat = SPARSE if partial else CROWDED
                    cursor.execute("INSERT INTO sqlite_stat1 VALUES (%s, %s, %s)", [table, index, stat])
        cursor.execute("ANALYZE sqlite_master")


class Migration(migrations.Migration):
    dependencies = [("moves", "0001_initial")]

    operations = [migrations.RunPython(forwards, migrations.RunPython.noop)]
