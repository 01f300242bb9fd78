"""Importing a campaign: hidden while its rows go in, and erased if any of them is refused."""

import hashlib
import logging
import shutil
from collections.abc import Callable
from contextlib import suppress
from datetime import timedelta
from pathlib import Path

from django.conf import settings
from django.core.files.storage import default_storage
from django.db import DatabaseError, transaction
from django.db.models import Max, ProtectedError
from django.utils import timezone

from accounts.models import User
from archives.format.container import MANIFEST, MB, Archive, damaged, open_archive, parse, table_entry
from archives.format.tables import TABLE_OF, TABLES
from archives.row_loader import Loader
from archives.snapshots import Progress, unwatched
from campaigns import audiences, seats
from campaigns.access import memberships
from campaigns.deletion import GRACE
from campaigns.events import locked, record_event
from campaigns.models import Campaign, Event, EventKind, Member, PackVersion, Role
from campaigns.packs import builtin_version
from campaigns.purge import erase
from characters.sheet_views import sheets_for, table_for
from moves.access import open_prompts
from moves.prompt_views import prompt_views
from play.pack_versions import versions_of
from rulebook.errors import Refusal
from rulebook.format.pack_files import builtin_ids, builtin_pack
from rulebook.format.validation import checked, shaped
from threads.world.entries import enter_the_rest

# A campaign is marked as deleted while it is imported, and as due to be erased after this long. That hides it, and
# lets the purge clear up after a crash.
LEFT_TO_FINISH = timedelta(days=1)

log = logging.getLogger(__name__)


def import_archive(
    user: User,
    path: Path,
    progress: Progress = unwatched,
    *,
    begun: Callable[[Campaign], object] = lambda campaign: None,
) -> Member:
    """Return the importer's seat. `begun` is called with the new campaign, in the transaction that saves it."""
    with open_archive(path) as archive:
        _check_room(archive)
        work = _Import(user, archive, progress)
        try:
            return work.run(begun)
        except BaseException:
            work.undo()
            raise


def _check_room(archive: Archive) -> None:
    # The database also holds each post's plain text and its index.
    needed = 2 * archive.unpacked
    if needed > shutil.disk_usage(settings.DATA_DIR).free:
        raise Refusal(f"That campaign needs about {needed // MB + 1:,} MB, and this site has less than that free.")


class _Import:
    def __init__(self, user: User, archive: Archive, progress: Progress) -> None:
        self.user = user
        self.archive = archive
        self.progress = progress
        self.done = 0
        self.total = sum(archive.counts.values())
        self.loader = Loader(archive, self._advance)
        self.new_packs: list[PackVersion] = []

    def _advance(self, rows: int) -> None:
        self.done += rows
        self.progress(self.done, self.total)

    def run(self, begun: Callable[[Campaign], object]) -> Member:
        counts = self.archive.counts
        if counts["campaign"] != 1 or counts["threads"] != counts["places"]:
            raise damaged(MANIFEST, "there should be one campaign, and a thread for each place")
        for number, archived in enumerate(self.loader.rows(TABLE_OF[PackVersion]), 1):
            version = self._find_or_store_pack(archived, number)
            self.loader.keys[PackVersion].append(version.pk)
        [campaign] = self.loader.rows(TABLE_OF[Campaign])
        campaign.deleted_at = timezone.now() - GRACE + LEFT_TO_FINISH
        with transaction.atomic():
            campaign.save()
            begun(campaign)
        self.loader.campaign = campaign
        for table in TABLES:
            if table.model not in (PackVersion, Campaign):
                self.loader.load(table)
        enter_the_rest(campaign)
        gm = self._exporters_seat(campaign)
        _check_sheets_and_prompts(gm)
        return self._open(campaign, gm)

    def _exporters_seat(self, campaign: Campaign) -> Member:
        for member in seats.seated(campaign):
            if member.seat == self.archive.seat and member.role == Role.GM:
                return member
        raise damaged(MANIFEST, "its seat is not a GM’s")

    def _find_or_store_pack(self, archived: PackVersion, number: int) -> PackVersion:
        """The version with these rules that is built in or is the importer's own, or else a new one."""
        try:
            rules = parse(archived.data)
            # It was stored once, so it keeps its slips.
            pack = checked(rules, made_from=[shaped(rules)])
        except Refusal as refusal:
            raise damaged(f"{table_entry(TABLE_OF[PackVersion])}, row {number}", refusal.message) from None
        data = pack.model_dump_json(exclude_unset=True)
        same_rules = PackVersion.objects.filter(slug=pack.id, data=data).order_by("-pk")
        known = same_rules.filter(builtin=True).first() or same_rules.filter(owner=self.user).first()
        if known:
            return known
        if pack.id in builtin_ids() and builtin_pack(pack.id).model_dump_json(exclude_unset=True) == data:
            version = builtin_version(pack.id)
        else:
            version = archived
            version.slug = pack.id
            version.name = pack.name
            version.data = data
            version.digest = hashlib.sha256(data.encode()).hexdigest()
            version.save()
        self.new_packs.append(version)
        return version

    def _open(self, campaign: Campaign, gm: Member) -> Member:
        """Stop hiding the campaign, and give the importer the GM's seat."""
        with transaction.atomic():
            last_seq = Event.objects.filter(campaign=campaign).aggregate(last=Max("seq"))["last"] or 0
            Campaign.objects.filter(pk=campaign.pk).update(
                deleted_at=None, last_seq=last_seq, created_at=timezone.now()
            )
            gm.user = self.user
            gm.name = seats.name_of(self.user)
            gm.campaign = campaign
            # Nobody is mailed what happened before they joined.
            gm.joined_at = timezone.now()
            gm.save(update_fields=["user", "name", "joined_at"])
            self._give_packs_to_importer()
            with locked(campaign):
                record_event(campaign, EventKind.IMPORT, actor=gm, audience=audiences.GMS_ONLY)
            return memberships(self.user).get(pk=gm.pk)

    def _give_packs_to_importer(self) -> None:
        # A pack with the id of one that the importer has would pose as its next version, so it gets no owner.
        taken_ids = set(versions_of(self.user).values_list("slug", flat=True))
        taken_ids.update(builtin_ids())
        keys = [version.pk for version in self.new_packs if version.slug not in taken_ids]
        PackVersion.objects.filter(pk__in=keys).update(owner=self.user)

    def undo(self) -> None:
        for name in self.loader.files.values():
            default_storage.delete(name)
        try:
            if self.loader.campaign:
                erase(self.loader.campaign)
            for version in self.new_packs:
                with suppress(ProtectedError):
                    version.delete()
        except DatabaseError:
            log.exception("A failed import could not be erased now. It stays hidden, and goes within a day.")


def _check_sheets_and_prompts(gm: Member) -> None:
    """Read each of them once, since one may have the right shape and still not fit its rules."""
    try:
        sheets_for(gm)
        table_for(gm)
        prompt_views(gm, open_prompts(gm))
    except (LookupError, TypeError, ValueError, AttributeError) as error:
        raise damaged("its sheets or open prompts", f"they don’t fit the campaign’s rules ({error!r})") from None
