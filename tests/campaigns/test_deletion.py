from datetime import timedelta

import pytest
import time_machine
from django.http import Http404
from django.utils import timezone

from campaigns.access import access_campaign
from campaigns.models import Campaign
from campaigns.purge import file_fields
from play.deletion import delete_campaign, restore_campaign
from rulebook.errors import Refusal


def test_a_campaign_is_deleted_only_by_a_gm_who_types_its_name(crew):
    with pytest.raises(Http404):
        delete_campaign(member=crew.ana, name="The Salt Road")
    with pytest.raises(Refusal, match="type its name: The Salt Road"):
        delete_campaign(member=crew.gm, name="Salt")
    delete_campaign(member=crew.gm, name=" the salt  road")
    for member in (crew.gm, crew.ana):
        with pytest.raises(Http404):
            access_campaign(member.user, crew.campaign.pk)


def test_a_gm_can_bring_it_back_for_thirty_days(crew):
    delete_campaign(member=crew.gm, name="The Salt Road")
    now = timezone.now()
    with time_machine.travel(now + timedelta(days=30, minutes=1)), pytest.raises(Http404):
        restore_campaign(user=crew.gm.user, campaign_id=crew.campaign.pk)
    with time_machine.travel(now + timedelta(days=29)):
        with pytest.raises(Http404):
            restore_campaign(user=crew.ana.user, campaign_id=crew.campaign.pk)
        restore_campaign(user=crew.gm.user, campaign_id=crew.campaign.pk)
    assert Campaign.objects.get().deleted_at is None


def test_every_upload_belongs_to_a_campaign_so_that_the_purge_finds_it():
    owners = {model._meta.get_field("campaign").related_model for model, _ in file_fields() if model is not Campaign}
    assert owners == {Campaign}
