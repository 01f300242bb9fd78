"""A small site with a row of every model, for `tests.archives.release`."""

import json
import zlib

from django.apps import apps
from django.core.management import call_command
from django.db import connection
from django.utils import timezone

from accounts.models import User
from archives import transfers
from archives.backup import write_backup
from archives.exporter import write_archive
from campaigns.models import Campaign
from notifications import addresses, pauses, preferences
from notifications.channels import discord
from notifications.collector import collect
from notifications.models import AlertSettings, Device, MailboxMark, Received, ReplyAddress, Unfetched
from notifications.push.service import site_key
from play import pack_drafts, sheets
from play.character_drafts import choose_playbook
from play.join_requests import ask_to_join
from play.pitches import post_pitch
from play.sections import add_section, save_entry
from tests.archives.rich import rich_table
from tests.support.old_site import move_in, old
from tests.support.visitor import Visitor

PASSWORD = "a password for fixtures"


def our_models():
    theirs = ("account", "auth", "contenttypes")
    return [model for model in apps.get_models(include_auto_created=True) if model._meta.app_label not in theirs]


def write_fixtures(folder):
    call_command("migrate", verbosity=0)
    table = rich_table()
    for who in ("GM", "Vega"):
        user = table.user(who)
        user.email = f"{who.lower()}@example.com"
        user.set_password(PASSWORD)
        user.save()
    _add_sections_and_history(table)
    _add_what_archives_leave_out(table)
    counts = {model._meta.label: model._base_manager.count() for model in our_models()}
    if empty := [label for label, count in counts.items() if not count]:
        raise SystemExit(f"Give the site a row of {', '.join(empty)} in {__name__}.")
    folder.mkdir(parents=True)
    with (folder / "campaign.postapoc.zip").open("wb") as out:
        write_archive(table.gm, out)
    connection.cursor().execute("VACUUM")
    write_backup(folder / "site.zip").chmod(0o644)
    (folder / "rows.json").write_text(json.dumps(counts, indent=2) + "\n")


def _add_sections_and_history(table):
    who = {"member": table.member("Rook"), "character_id": table.characters["Rook"].pk}
    add_section(**who, name="Nerve", kind="counter", most=4, style="clock")
    add_section(**who, name="Vows", kind="list", options=["Go home"], private=True)
    debts = add_section(**who, name="Debts", kind="entries", names_someone=True)
    save_entry(**who, section_id=debts, text="A horse", about_id=table.characters["Vega"].pk)
    sheets.edit_sheet(**who, edits={"own-nerve": "2", "own-vows.go-home": "yes"})
    move_in(table.gm, [old(1, "Juno", "The rope is cut.")])


def _add_what_archives_leave_out(table):
    Campaign.objects.update(open_to_readers=True)
    gm, vega = table.gm, table.member("Vega")
    stranger = User.objects.create_user("stranger@example.com", name="Stranger")
    ask_to_join(campaign=gm.campaign, user=stranger, message="Room for one more?")
    post_pitch(member=gm, text="One more for the road.", places=1, pace_days=2)
    draft = pack_drafts.draft_from(gm.user, gm.campaign.pack_version, gm.campaign)
    draft.revisions.create(digest="0" * 32, data=zlib.compress(draft.data.encode()))
    choose_playbook(member=vega, playbook="keeper")
    Visitor(gm.user)  # Signing in leaves a row in the table of sessions.
    preferences.set_preference(vega, mode="digest", every_scene=True, hour=7)
    collect()
    site_key()
    AlertSettings.objects.create(user=vega.user, quiet_from=23, quiet_until=7, discord_id="10000000000000001")
    # It has no sign-in, so nothing is ever sent to it.
    Device.objects.create(user=vega.user, name="Firefox on Android", endpoint="https://push.invalid/1")
    discord.connect(gm, "1/not-a-real-token")
    addresses.mark_dead(addresses.address_digest("gone@example.com"))
    ReplyAddress.objects.create(user=vega.user, member=vega, thread=table.scene)
    Received.objects.create(digest=addresses.digest_of("<1@example.com>"), at=timezone.now())
    MailboxMark.objects.create(folder=addresses.digest_of("INBOX"), uid=1)
    Unfetched.objects.create(folder=addresses.digest_of("INBOX"), uid=1)
    pauses.pause(pauses.imap_server(), "Connection refused")
    transfers.ask_for_export(vega, "html")
