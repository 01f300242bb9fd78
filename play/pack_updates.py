"""Newer versions of a campaign's rules: finding one, and switching to it with the house rules kept."""

from dataclasses import dataclass
from functools import cache, lru_cache

from django.db.models import Q, QuerySet
from django.http import Http404

from campaigns.access import require_gm
from campaigns.compiled import prepared
from campaigns.events import acting
from campaigns.models import Member, PackVersion
from campaigns.packs import builtin_digest, pack_by_digest, pack_of
from characters import custom_moves
from play.pack_versions import save_version, unused_slug
from play.packs import is_own_line, name_for, switch_pack
from rulebook.errors import Refusal
from rulebook.format.pack import Pack
from rulebook.format.pack_files import builtin_ids, builtin_pack, pack_data
from rulebook.namesakes import namesake_moves, with_namesakes_renamed
from rulebook.pack_merge import Data, fingerprints, merged

# How many stored versions are compared with a campaign's rules, to find the one that they were made from.
_MOST_COMPARED = 30


@dataclass(frozen=True)
class NewerRules:
    # A built-in pack's id, or the number of a stored version.
    ref: str
    name: str
    digest: str
    # The earlier version that the campaign plays, or that its house rules were made from.
    base_digest: str


def newer_rules_to_announce(member: Member) -> NewerRules | None:
    newer = newer_rules(member)
    if newer and newer.digest != member.campaign.declined_digest:
        return newer
    return None


def decline(*, member: Member, digest: str) -> None:
    """The desk says no more of this version. It speaks again of the next."""
    with acting(member):
        require_gm(member)
        newer = newer_rules(member)
        if newer and newer.digest == digest:
            member.campaign.declined_digest = digest
            member.campaign.save(update_fields=["declined_digest"])


def newer_rules(member: Member) -> NewerRules | None:
    """One that this GM can switch to. No query for today's version of a built-in pack, and otherwise one."""
    campaign = member.campaign
    pack_id = pack_of(campaign).id
    if _is_builtin(pack_id) and builtin_digest(pack_id) == campaign.pack_digest:
        return None
    versions = _known_versions(member.user_id or 0, campaign.pack_version_id)
    played = next(version for version in versions if version.pk == campaign.pack_version_id)
    if newer := _next_after(played, versions):
        return newer
    if played.builtin:
        return None
    base = _made_from(played, versions)
    newer = _next_after(base, versions) if base else None
    if base and newer and base.builtin:
        # Today's version is not among the stored ones until somebody has used it.
        own = _fingerprints(played.digest)
        if len(own ^ _builtin_fingerprints(base.slug)) <= len(own ^ _fingerprints(base.digest)):
            return None
    return newer


@prepared
def _known_versions(user_id: int, played_id: int) -> QuerySet[PackVersion]:
    known = Q(builtin=True) | Q(owner_id=user_id) | Q(pk=played_id)
    return PackVersion.objects.filter(known).defer("data").order_by("-pk")


@cache
def _is_builtin(pack_id: str) -> bool:
    return pack_id in builtin_ids()


def _next_after(version: PackVersion, versions: list[PackVersion]) -> NewerRules | None:
    """The latest version of the same pack, if that differs. `versions` has the newest first."""
    if version.owner_id is None:
        # It is built in here, or was on the site that the campaign was imported from.
        if not _is_builtin(version.slug) or builtin_digest(version.slug) == version.digest:
            return None
        name = builtin_pack(version.slug).name
        return NewerRules(version.slug, name, builtin_digest(version.slug), base_digest=version.digest)
    latest = next(other for other in versions if (other.slug, other.owner_id) == (version.slug, version.owner_id))
    if latest.digest == version.digest:
        return None
    return NewerRules(str(latest.pk), latest.name, latest.digest, base_digest=version.digest)


def _made_from(played: PackVersion, versions: list[PackVersion]) -> PackVersion | None:
    """The version of another pack that these house rules are nearest to, if they keep most of it.

    Nothing records where a pack came from, and a GM may have taken it out as a file and brought it back.
    """
    candidates = []
    for version in versions:
        # A custom move makes a pack of the campaign's own, which is named after the one that it copies.
        is_copied = played.name.startswith(f"{version.name} for ")
        if version.builtin or is_copied:
            candidates.append(version)
    own = _fingerprints(played.digest)
    related = []
    for version in candidates[:_MOST_COMPARED]:
        theirs = _fingerprints(version.digest)
        if len(own & theirs) * 2 > len(theirs):
            related.append(version)
    return min(related, key=lambda version: len(own ^ _fingerprints(version.digest)), default=None)


@lru_cache(maxsize=1024)
def _fingerprints(digest: str) -> frozenset[bytes]:
    return fingerprints(pack_by_digest(digest))


@cache
def _builtin_fingerprints(pack_id: str) -> frozenset[bytes]:
    return fingerprints(builtin_pack(pack_id))


def with_house_rules(member: Member, version: PackVersion) -> Data | None:
    """The data of a newer version with the campaign's house rules and custom moves in it.

    None if this is not a newer version of the campaign's rules, or if there is nothing to add to it.
    """
    newer = newer_rules(member)
    if newer is None or newer.digest != version.digest:
        return None
    campaign = member.campaign
    house = with_namesakes_renamed(pack_by_digest(newer.base_digest), pack_of(campaign), pack_by_digest(newer.digest))
    base = pack_data(pack_by_digest(newer.base_digest))
    plain = pack_data(pack_by_digest(version.digest))
    # A custom move is the campaign's even where it was saved into the pack itself.
    custom = custom_moves.made_in(campaign.pk, pack_of(campaign)) - {move["id"] for move in plain.get("moves", ())}
    if "moves" in base:
        base["moves"] = [move for move in base["moves"] if move["id"] not in custom]
    data = merged(base, house, plain) | {"id": plain["id"], "name": plain["name"]}
    if data == plain:
        return None
    if house["id"] != plain["id"] and is_own_line(member, campaign.pack_version):
        return data | {"id": house["id"], "name": house["name"]}
    assert member.user
    name = name_for(campaign, plain["name"])
    return data | {"id": unused_slug(member.user, name), "name": name}


def namesakes(member: Member, version: PackVersion) -> list[str]:
    """The names of the campaign's own moves that have a namesake in this newer version."""
    newer = newer_rules(member)
    if newer is None or newer.digest != version.digest:
        return []
    house = pack_of(member.campaign)
    return [
        move.name for move in namesake_moves(pack_by_digest(newer.base_digest), house, pack_by_digest(newer.digest))
    ]


def switch_to_unsaved(*, member: Member, pack: Pack, digest: str, consent: str = "") -> PackVersion:
    """Save a checked pack as the GM's own, and play it. `digest` is that of the rules that it was made from."""
    with acting(member):
        require_gm(member)
        if member.user is None:
            raise Http404
        if digest != member.campaign.pack_digest:
            raise Refusal("The campaign’s rules have just changed, so nothing was done. Look at this again.")
        version = save_version(member.user, pack)
        switch_pack(member=member, version=version, consent=consent)
        return version
