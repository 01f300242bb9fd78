"""Tell SQLite's planner that campaigns and threads are long.

With no statistics it expects ten events a campaign, and so walks all of a campaign's events to fetch
the parts of 25 posts. See "Manual control of query plans" in https://sqlite.org/optoverview.html.
A migration that rebuilds one of these tables drops its statistics, and must set them again.
"""

from django.apps.registry import Apps
from django.db import migrations
from django.db.backends.base.schema import BaseDatabaseSchemaEditor

# SQLite's own guess for a table that it knows nothing about.
ROWS = 1_000_000
ROWS_A_VALUE = {
    "campaigns_event": {"campaign_id": 20_000, "place_id": 5_000, "actor_id": 5_000},
    "threads_post": {"thread_id": 2_000, "author_id": 2_000, "persona_id": 2_000},
}


def forwards(apps: Apps, editor: BaseDatabaseSchemaEditor) -> None:
    if editor.connection.vendor != "sqlite":
        return
    with editor.connection.cursor() as cursor:
        # This makes the table of statistics, and afterwards loads it.
        cursor.execute("ANALYZE sqlite_master")
        for table, rows in ROWS_A_VALUE.items():
            cursor.execute(
                "SELECT list.name, info.name, (SELECT count(*) FROM pragma_index_info(list.name)) "
                "FROM pragma_index_list(%s) list, pragma_index_info(list.name) info WHERE info.seqno = 0",
                [table],
            )
            for index, column, width in cursor.fetchall():
                if column in rows:
                    stat = f"{ROWS} {rows[column]}" + " 1" * (width - 1)
                    cursor.execute("INSERT INTO sqlite_stat1 VALUES (%s, %s, %s)", [table, index, stat])
        cursor.execute("ANALYZE sqlite_master")


class Migration(migrations.Migration):
    dependencies = [("threads", "0002_search_index")]

    operations = [migrations.RunPython(forwards, migrations.RunPython.noop)]
