"""A person's own packs. A version is private to its owner and to the campaigns that play it."""

from django.db import transaction
from django.db.models import Exists, OuterRef, Q, QuerySet
from django.http import Http404

from accounts.models import User
from campaigns.access import memberships
from campaigns.models import PackVersion, Role
from campaigns.packs import store_pack
from rulebook.format.ids import new_id
from rulebook.format.pack import Pack
from rulebook.format.pack_files import builtin_ids


def versions_of(user: User) -> QuerySet[PackVersion]:
    return PackVersion.objects.filter(owner=user, builtin=False).defer("data").order_by("-number", "-pk")


def own_packs(user: User) -> list[PackVersion]:
    """The latest version of each."""
    newer = versions_of(user).filter(slug=OuterRef("slug"), number__gt=OuterRef("number"))
    return list(versions_of(user).filter(~Exists(newer)).order_by("-created_at"))


def access_version(user: User, version_id: int) -> PackVersion:
    """A version that is the user's own, is built in, or is played in a campaign where they are a GM."""
    played = memberships(user).filter(role=Role.GM).values("campaign__pack_version")
    visible = Q(owner=user) | Q(builtin=True) | Q(pk__in=played)
    version = PackVersion.objects.filter(visible, pk=version_id).first()
    if version is None:
        raise Http404
    return version


def unused_slug(user: User, name: str) -> str:
    taken = {*versions_of(user).values_list("slug", flat=True), *builtin_ids()}
    return new_id(name, taken, "game")


def save_version(user: User, pack: Pack) -> PackVersion:
    """Store a checked pack as the next version of the user's pack with its id."""
    with transaction.atomic():
        # Two saves at once must not get the same number.
        User.objects.select_for_update(no_key=True).get(pk=user.pk)
        return store_pack(pack, owner=user)


def give_up_pack(user: User, slug: str) -> None:
    """Take a pack off the user's list. Its rows stay, since campaigns and their old rolls may rest on them."""
    versions_of(user).filter(slug=slug).update(owner=None)
