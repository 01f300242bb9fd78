"""Index the stored posts again, now that an emoji is a word of its own and letters such as ø are folded."""

from django.apps.registry import Apps
from django.db import migrations
from django.db.backends.base.schema import BaseDatabaseSchemaEditor

from threads.search_words import index_words

AT_ONCE = 500


def forwards(apps: Apps, editor: BaseDatabaseSchemaEditor) -> None:
    parts = apps.get_model("threads", "Part").objects.using(editor.connection.alias)
    last_id = 0
    while batch := list(parts.filter(pk__gt=last_id).order_by("pk").values_list("pk", "text", "words")[:AT_ONCE]):
        for part_id, text, words in batch:
            if not words.isascii():
                parts.filter(pk=part_id).update(words=index_words(text))
        last_id = batch[-1][0]


class Migration(migrations.Migration):
    dependencies = [("threads", "0003_planner_statistics")]

    operations = [migrations.RunPython(forwards, migrations.RunPython.noop)]
