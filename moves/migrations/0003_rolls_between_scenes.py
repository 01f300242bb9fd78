"""An index of the moves rolled between scenes, and for SQLite's planner the news that they are few."""

from django.apps.registry import Apps
from django.db import migrations, models
from django.db.backends.base.schema import BaseDatabaseSchemaEditor


def tell_sqlite(apps: Apps, editor: BaseDatabaseSchemaEditor) -> None:
    if editor.connection.vendor != "sqlite":
        return
    with editor.connection.cursor() as cursor:
        # The first ANALYZE makes the table of statistics if there is none, and the second loads it.
        cursor.execute("ANALYZE sqlite_master")
        cursor.execute("INSERT INTO sqlite_stat1 VALUES ('moves_roll', 'rolls_between_scenes', '1000 1 1')")
        cursor.execute("ANALYZE sqlite_master")


class Migration(migrations.Migration):
    dependencies = [("moves", "0002_planner_statistics")]

    operations = [
        migrations.AddIndex(
            model_name="roll",
            index=models.Index(
                condition=models.Q(("kind", "move"), ("post", None), models.Q(("tier", ""), _negated=True)),
                fields=["post", "character"],
                name="rolls_between_scenes",
            ),
        ),
        migrations.RunPython(tell_sqlite, migrations.RunPython.noop),
    ]
