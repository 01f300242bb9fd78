"""A campaign's theme and banner, and the reader's text size."""

import io

import pytest
from django.core.files.storage import default_storage
from django.core.files.uploadedfile import SimpleUploadedFile
from PIL import Image

from campaigns.models import Campaign
from campaigns.packs import builtin_version, store_pack
from campaigns.purge import erase
from play.looks import set_banner
from play.members import create_campaign
from rulebook.format.pack import Pack
from tests.support.pictures import png


def upload(colour="red", size=(48, 12)):
    return SimpleUploadedFile("banner.png", png(colour, size).read())


def stored_banner(table):
    return Campaign.objects.get(pk=table.campaign.pk).banner.name


def test_the_gm_chooses_a_theme_for_everyone(table, visit):
    visit("GM").send("campaign_look", theme="orbit")
    page = visit("Vega").thread().text
    assert 'data-look="orbit"' in page
    assert "img/banners/orbit.svg" in page
    assert "data-look" not in visit("Vega").get("home").text.partition("<head>")[0]


def test_an_unknown_theme_is_refused(table, visit):
    assert visit("GM").send("campaign_look", theme="beige").status_code == 422
    assert Campaign.objects.get().theme != "beige"


def test_a_campaign_from_before_themes_is_plain_and_has_no_banner(table, visit):
    Campaign.objects.update(theme=Campaign._meta.get_field("theme").db_default)
    page = visit("Vega").get("campaign").text
    assert 'data-look="plain"' in page
    assert 'class="banner' not in page


@pytest.mark.parametrize(("pack_id", "theme"), [("delvers", "vellum"), (None, "ink")])
def test_a_new_campaign_takes_the_theme_that_its_pack_suggests(table, pack_id, theme):
    user = table.user("GM")
    version = builtin_version(pack_id) if pack_id else store_pack(Pack(id="bare", name="Bare"), owner=user)
    assert create_campaign(user=user, name="New", pack_version=version).campaign.theme == theme


def test_a_banner_is_scaled_down_and_shown_in_place_of_the_themes(table, visit):
    visit("GM").send("campaign_look", theme="neon", banner=upload(size=(3200, 800)))
    vega = visit("Vega")
    page = vega.get("campaign").text
    assert vega.url("banner") in page
    assert "neon.svg" not in page
    assert Image.open(io.BytesIO(vega.get("banner").getvalue())).size == (1600, 400)


def test_only_those_who_may_read_the_campaign_see_its_banner(table, make_table, visit):
    set_banner(member=table.gm, upload=png())
    address = visit("GM", table).url("banner")
    outsider, stranger = visit(make_table().user("GM")), visit(None)
    assert (outsider.status_of(address), stranger.status_of(address)) == (404, 302)
    Campaign.objects.update(open_to_readers=True)
    assert outsider.get(address).getvalue() == stranger.get(address).getvalue() != b""


def test_a_replaced_or_removed_banner_leaves_no_file(table, visit, django_capture_on_commit_callbacks):
    gm = visit("GM")
    names = []
    with django_capture_on_commit_callbacks(execute=True):
        for colour in ("red", "blue"):
            gm.send("campaign_look", theme="neon", banner=upload(colour))
            names.append(stored_banner(table))
        gm.send("campaign_look", theme="rust")
        assert stored_banner(table) == names[-1]
        gm.send("campaign_look", theme="rust", remove_banner="on")
    assert [default_storage.exists(name) for name in names] == [False, False]
    assert gm.status_of("banner") == 404
    assert "rust.svg" in gm.get("campaign").text


def test_a_file_that_is_no_picture_changes_nothing(table, visit):
    set_banner(member=table.gm, upload=png())
    before = Campaign.objects.values("theme", "banner").get()
    refused = visit("GM").send("campaign_look", theme="neon", banner=SimpleUploadedFile("notes.png", b"words"))
    assert refused.status_code == 422
    assert "not a JPEG" in refused.text
    assert Campaign.objects.values("theme", "banner").get() == before


def test_erasing_a_campaign_erases_its_banner(table):
    set_banner(member=table.gm, upload=png())
    name = stored_banner(table)
    assert default_storage.exists(name)
    erase(table.campaign)
    assert not default_storage.exists(name)


def test_the_text_size_is_the_readers_own_on_every_page(table, visit):
    vega = visit("Vega")
    profile = {"name": "Vega", "timezone": "UTC", "theme": "auto"}
    vega.send("profile", **profile, text_size="larger")
    vega.send("profile", **profile)
    assert 'data-text="larger"' in vega.get("home").text
    assert 'data-text="larger"' in vega.thread().text
    assert 'data-text="usual"' in visit("Rook").thread().text
