"""Stored versions of packs, and the parsed rules behind them."""

import hashlib
from collections import OrderedDict
from threading import Lock

from django.db.models import Max

from accounts.models import User
from campaigns.models import Campaign, PackVersion
from rulebook.format.pack import Pack
from rulebook.format.pack_files import builtin_ids, builtin_pack

_KEPT = 32
_parsed: OrderedDict[str, Pack] = OrderedDict()
_parsed_lock = Lock()


def pack_of(campaign: Campaign) -> Pack:
    """The rules that a campaign plays now. No query, once this process has read that version."""
    return pack_by_digest(campaign.pack_digest)


def pack_by_digest(digest: str) -> Pack:
    with _parsed_lock:
        if digest in _parsed:
            _parsed.move_to_end(digest)
            return _parsed[digest]
    pack = Pack.model_validate_json(PackVersion.objects.filter(digest=digest).values_list("data", flat=True)[0])
    with _parsed_lock:
        _parsed[digest] = pack
        while len(_parsed) > _KEPT:
            _parsed.popitem(last=False)
    return pack


def store_pack(pack: Pack, *, owner: User | None, builtin: bool = False) -> PackVersion:
    """The owner's version with exactly these rules: a new one unless it is their latest already."""
    # Unset fields stay out, so a later release's new fields don't change old digests.
    data = pack.model_dump_json(exclude_unset=True)
    digest = hashlib.sha256(data.encode()).hexdigest()
    versions = PackVersion.objects.filter(slug=pack.id, owner=owner, builtin=builtin)
    latest = versions.aggregate(number=Max("number"))["number"] or 0
    return versions.filter(number=latest, digest=digest).first() or PackVersion.objects.create(
        slug=pack.id, name=pack.name, number=latest + 1, owner=owner, builtin=builtin, digest=digest, data=data
    )


def builtin_version(pack_id: str) -> PackVersion:
    return store_pack(builtin_pack(pack_id), owner=None, builtin=True)


def builtin_packs() -> list[Pack]:
    return [builtin_pack(pack_id) for pack_id in builtin_ids()]
