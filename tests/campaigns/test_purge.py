"""What is left of a deleted campaign after thirty days."""

from datetime import timedelta

import time_machine
from django.apps import apps
from django.core.files.base import ContentFile
from django.utils import timezone

from campaigns import purge
from campaigns.tasks import purge_deleted_campaigns
from play.deletion import delete_campaign
from threads.models import Picture


def played(table):
    table.post("Vega", "I rush him. [private=Rook]Now![/private]\n/seize-by-force @Dremmer", dice=[5, 4])
    table.answer("Vega", picks=[1, 2, 3])
    persona = table.characters["Vega"].persona
    persona.portrait.save("face.webp", ContentFile(b"face"))
    picture = Picture(campaign=table.campaign, uploader=table.gm, width=1, height=1)
    picture.file.save("map.webp", ContentFile(b"map"))
    return table


def rows():
    ours = [model for model in apps.get_models() if model._meta.label not in ("accounts.User", "campaigns.PackVersion")]
    return {model._meta.label: model.objects.count() for model in ours}


def test_the_purge_takes_every_row_and_file_after_thirty_days_and_nothing_else(make_table, settings, monkeypatch):
    monkeypatch.setattr(purge, "BATCH", 3)
    monkeypatch.setattr(purge, "_MOST_INDEXED_IN_A_BATCHED_PART", 8)
    played(make_table())
    kept_rows, kept_files = rows(), set(settings.MEDIA_ROOT.rglob("*.webp"))
    doomed = played(make_table())
    delete_campaign(member=doomed.gm, name=doomed.campaign.name)
    with time_machine.travel(timezone.now() + timedelta(days=29)):
        assert purge_deleted_campaigns() == 0
    assert len(list(settings.MEDIA_ROOT.rglob("*.webp"))) == 4
    with time_machine.travel(timezone.now() + timedelta(days=31)):
        with monkeypatch.context() as short:
            short.setattr(purge, "SECONDS_A_RUN", -1)
            assert purge_deleted_campaigns() == 0
        assert purge_deleted_campaigns() == 1
    assert (rows(), set(settings.MEDIA_ROOT.rglob("*.webp"))) == (kept_rows, kept_files)
