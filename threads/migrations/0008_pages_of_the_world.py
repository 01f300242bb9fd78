"""Give each reference page and each character a place in the world. No text is moved or copied."""

from django.apps.registry import Apps
from django.db import migrations
from django.db.backends.base.schema import BaseDatabaseSchemaEditor

from threads.models.world import name_key

GROUP_OF_KIND = {"gang": "factions", "vehicle": "things", "building": "things"}


def forwards(apps: Apps, editor: BaseDatabaseSchemaEditor) -> None:
    alias = editor.connection.alias
    WorldPage = apps.get_model("threads", "WorldPage")
    pages = []
    threads = apps.get_model("threads", "Thread").objects.using(alias).filter(kind="reference", world_page=None)
    for thread in threads.order_by("pk"):
        page = WorldPage(campaign_id=thread.campaign_id, thread_id=thread.pk, name=thread.title)
        page.locked = True
        page.made_by_id = thread.opened_by_id
        pages.append(page)
    characters = apps.get_model("characters", "Character").objects.using(alias).exclude(persona=None)
    characters = characters.filter(persona__world_page=None).order_by("pk")
    for campaign_id, persona_id, name, kind in characters.values_list("campaign", "persona", "persona__name", "kind"):
        group = GROUP_OF_KIND.get(kind, "people")
        pages.append(WorldPage(campaign_id=campaign_id, persona_id=persona_id, name=name, group=group))
    for page in pages:
        page.key = name_key(page.name)
    WorldPage.objects.using(alias).bulk_create(pages, batch_size=300)


class Migration(migrations.Migration):
    dependencies = [("threads", "0007_world"), ("characters", "0001_initial")]

    operations = [migrations.RunPython(forwards, migrations.RunPython.noop)]
