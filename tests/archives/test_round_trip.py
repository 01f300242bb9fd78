import codecs
import json
import threading
from datetime import timedelta

import pytest
import time_machine
from django.db import connection
from django.http import Http404
from django.utils import timezone

from accounts.models import User
from archives import row_loader
from archives.exporter import write_archive
from archives.importer import _Import, import_archive
from campaigns.access import memberships
from campaigns.deletion import restorable
from campaigns.models import Campaign, Member, PackVersion
from campaigns.purge import purge_deleted
from characters.ledger import Roster, replayed
from characters.models import Character
from moves.access import prompts_of
from notifications.collector import collect
from notifications.models import Mail
from play import answers, members, posts
from play.invitations import invite
from tests.support.archives import archive_of, census, comparable, entries, rows_in, saved, with_rows
from threads.markup import to_text
from threads.models import Map, Part, Picture, Post, Thread


@pytest.mark.parametrize("batch", [2, 300])
def test_an_imported_campaign_exports_the_same_again(rich, heir, tmp_path, monkeypatch, batch):
    monkeypatch.setattr(row_loader, "BATCH_ROWS", batch)
    files = entries(archive_of(rich.gm))
    assert all(json.loads(files["archive.json"])["rows"].values())
    assert any(row["helped"] for row in rows_in(files, "rolls"))
    gm = import_archive(heir, saved(tmp_path, files))
    assert gm.campaign_id != rich.campaign.pk
    assert comparable(entries(archive_of(gm))) == comparable(files)

    def remade(campaign):
        parts = Part.objects.filter(event__campaign=campaign).order_by("post", "number", "pictures__token")
        return (
            list(parts.values_list("text", "words", "pictures__token", "pictures__width")),
            list(Thread.objects.filter(campaign=campaign).order_by("pk").values_list("note_html")),
        )

    assert remade(gm.campaign) == remade(rich.campaign)
    assert all(replayed(one) == one.fields for one in Character.objects.filter(campaign=gm.campaign))


def test_a_player_claims_their_seat_and_answers_what_they_owed(rich, heir, tmp_path, visit):
    gm = import_archive(heir, saved(tmp_path, archive_of(rich.gm)))
    assert [seat.user for seat in Member.objects.filter(campaign=gm.campaign).order_by("seat")] == [heir, *[None] * 4]
    newcomer = User.objects.create_user("new@example.com", name="New")
    token = invite(member=gm, seat=rich.member("Vega").seat).token
    vega = members.accept_invitation(user=newcomer, token=token)
    prompt = prompts_of([vega]).get(topic="seize-by-force")
    assert prompt.pack_version != gm.campaign.pack_version
    answers.answer_prompt(member=vega, prompt_id=prompt.pk, picks=[1, 2, 3])
    harm = prompts_of([gm]).get(kind="harm")
    answers.answer_prompt(member=gm, prompt_id=harm.pk, picks=[1])
    key = rich.characters["Dremmer"].key
    assert Roster(gm.campaign).sheets()[key].number("harm") == 3
    assert rich.sheet("Dremmer").number("harm") == 0

    scene = Thread.objects.get(campaign=gm.campaign, title="The scene")
    latest = posts.publish(member=vega, thread_id=scene.pk, text="We play on.")
    assert scene.posts.latest("position") == scene.posts.latest("pk") == latest
    visitor = visit(newcomer)
    page = visitor.get(f"/c/{gm.campaign_id}/t/{scene.pk}/").text
    assert "VEGASECRET" in page and "GMROLL" not in page
    assert "<mark>shells</mark>" in visitor.get(f"/c/{gm.campaign_id}/search/?words=shells").text


def test_tokens_addresses_and_other_peoples_drafts_stay_out(rich):
    everything = b"".join(entries(archive_of(rich.gm)).values())
    for kept in ("GMDRAFT", "GMNOTEPAD", "VEGASECRET", "THREATNOTES"):
        assert kept.encode() in everything
    for left in ("VEGADRAFT", "VEGANOTEPAD", "@example.com", rich.invitation.token, rich.unposted.token):
        assert left.encode() not in everything


def test_only_a_gm_exports_and_only_their_own_campaign(rich, make_table):
    with pytest.raises(Http404):
        archive_of(rich.member("Vega"))
    other = make_table()
    assert b"VEGASECRET" not in b"".join(entries(archive_of(other.gm)).values())


def test_history_is_not_mailed_again(rich, heir, tmp_path):
    import_archive(heir, saved(tmp_path, archive_of(rich.gm)))
    collect()
    assert {"news", "recap"} <= set(Mail.objects.values_list("kind", flat=True))
    assert not Mail.objects.filter(member__user=heir, kind__in=["news", "recap"])


def test_a_lost_picture_file_does_not_stop_an_export(rich, heir, tmp_path):
    Picture.objects.earliest("pk").file.storage.delete(Picture.objects.earliest("pk").file.name)
    portrait = rich.characters["Vega"].persona.portrait
    portrait.storage.delete(portrait.name)
    gm = import_archive(heir, saved(tmp_path, archive_of(rich.gm)))
    assert gm.campaign.pictures.count() == 2
    assert Map.objects.get(page__campaign=gm.campaign).large.file.read() == Map.objects.earliest("pk").large.file.read()
    assert not gm.campaign.personas.exclude(portrait="")


def test_an_archive_that_was_unpacked_and_packed_again_on_a_desktop(rich, heir, tmp_path):
    files = entries(archive_of(rich.gm))
    again = {"__MACOSX/My game/._archive.json": b"\0", "My game/.DS_Store": b"\0"}
    for name, data in files.items():
        resaved = codecs.BOM_UTF8 + data.replace(b"\n", b"\r\n") + b"\r\n"
        again[f"My game/{name}"] = data if name.startswith("files/") else resaved
    gm = import_archive(heir, saved(tmp_path, again))
    assert comparable(entries(archive_of(gm))) == comparable(files)


def test_two_copies_with_the_same_shift_keep_their_posts_apart(rich, heir, tmp_path, monkeypatch):
    monkeypatch.setattr(row_loader.secrets, "randbelow", lambda most: 0)
    gm = import_archive(heir, saved(tmp_path, archive_of(rich.gm)))
    copies = Post.objects.filter(event__campaign=gm.campaign)
    assert list(copies.order_by("pk")) == list(copies.order_by("position"))
    assert copies.count() * 2 == Post.objects.count()


def test_only_an_identical_pack_passes_as_built_in(rich, heir, tmp_path):
    files = entries(archive_of(rich.gm))
    builtin = PackVersion.objects.get(builtin=True)
    first = import_archive(heir, saved(tmp_path, files))
    assert builtin.pk in first.campaign.prompts.values_list("pack_version", flat=True)
    assert (first.campaign.pack_version.owner, first.campaign.pack_version.builtin) == (heir, False)

    packs = rows_in(files, "packs")
    for row in packs:
        row["data"] = json.dumps(json.loads(row["data"]) | {"name": "Doctored"})
    second = import_archive(heir, saved(tmp_path, with_rows(files, "packs", packs)))
    assert list(PackVersion.objects.filter(builtin=True)) == [builtin]
    # Neither poses as the next version of a pack that the importer already has.
    assert list(PackVersion.objects.filter(name="Doctored").values_list("owner", flat=True)) == [None, None]
    assert second.campaign.pack_digest == second.campaign.pack_version.digest != first.campaign.pack_digest


def test_an_import_is_invisible_until_whole(rich, heir, tmp_path, visit):
    Campaign.objects.update(open_to_readers=True)
    visitor = visit(heir)
    seen = []

    def look(done, total):
        if done % 40 == 0 and (new := Campaign.objects.exclude(pk=rich.campaign.pk).first()):
            seen.append((visitor.status_of(f"/c/{new.pk}/"), memberships(heir).count(), restorable(heir).count()))

    gm = import_archive(heir, saved(tmp_path, archive_of(rich.gm)), look)
    assert set(seen) == {(404, 0, 0)}
    assert visitor.status_of(f"/c/{gm.campaign_id}/") == 200


def test_the_purge_erases_an_import_whose_process_died(rich, heir, tmp_path, settings, monkeypatch):
    path, before = saved(tmp_path, archive_of(rich.gm)), census(settings.MEDIA_ROOT)

    def die(done, total):
        if done == total:
            raise SystemExit

    monkeypatch.setattr(_Import, "undo", lambda self: None)
    with pytest.raises(SystemExit):
        import_archive(heir, path, die)
    assert purge_deleted() == 0
    with time_machine.travel(timezone.now() + timedelta(days=1, minutes=1)):
        assert purge_deleted() == 1
    # The custom pack's row stays, as it does when any campaign is purged.
    before[0]["campaigns.PackVersion"] += 1
    assert census(settings.MEDIA_ROOT) == before


def test_an_export_is_of_one_moment_and_holds_up_no_post(transactional_db, table, heir, tmp_path):
    table.post("Vega", "Before.")

    def write():
        table.post("Vega", "Meanwhile.\n\n/act-under-fire", dice=[3, 3])
        connection.close()

    def interrupt(done, total):
        if done == 1:
            writer = threading.Thread(target=write)
            writer.start()
            writer.join()

    with (tmp_path / "moment.zip").open("wb") as out:
        write_archive(table.gm, out, interrupt)
    assert table.scene.posts.count() == 2
    gm = import_archive(heir, tmp_path / "moment.zip")
    assert [to_text(part.html) for part in Part.objects.filter(event__campaign=gm.campaign)] == ["Before."]
