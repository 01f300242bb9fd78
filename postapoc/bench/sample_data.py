"""The scratch site's campaigns. The last page of the long thread is played through the real actions."""

import random
from datetime import timedelta
from typing import Any, NamedTuple

from django.conf import settings
from django.db import connection, transaction
from django.test import Client
from django.utils import timezone

from accounts.models import User
from campaigns.models import Campaign, Member, Role
from notifications.collector import collect
from notifications.models import Progress
from play import members, threads
from play.scripts.format import CastMember
from play.scripts.stage import GM, ScriptStage, set_stage
from postapoc.bench import prose
from postapoc.bench.copier import Copier, CopyDestination, patterns_of_a_cycle
from postapoc.bench.turns import CYCLE, PLAYERS, take_turn
from postapoc.bench.wide_data import A_TENTH, FIVE_YEARS, OTHER_GAME, seed_wide
from rulebook.format.pack_files import builtin_pack
from threads.models import ReadMark, Thread
from threads.pagination import PAGE_SIZE

NPCS = ("Dremmer", "Corliss", "Tally", "Wick")
POSTS_ELSEWHERE = 40
BUSY_THREADS = 20
SEATS_IN_EACH = 50
_OTHER_GAMES_OF_READER = 3
SPAN = timedelta(days=3 * 365)


class _PlannedPost(NamedTuple):
    # How far through the years it falls, from 0 to 1.
    progress: float
    # Its place in its own thread.
    number: int
    destination: CopyDestination


def seed(posts: int, others: int, crowded: int = 0, wide: int = 0) -> dict[str, Any]:
    """Make a thread of `posts` posts among `others` other campaigns. Return ids, and a session for each person.

    With `crowded`, some of the other campaigns are filled with members, for the load test. With `wide` there are two
    more campaigns, one of five years and one of a tenth of that.
    """
    with transaction.atomic():
        stage = _stage()
        crowds = []
        if crowded:
            crowds = [_crowded_stage() for _ in range(min(others, BUSY_THREADS))]
        elsewhere = [crowd.scene for crowd in crowds]
        elsewhere += [_other_campaign(stage, number) for number in range(len(crowds), others)]
        _fill(stage, elsewhere, posts - PAGE_SIZE)
        dice = random.Random(2)
        for number in range(posts - PAGE_SIZE, posts):
            take_turn(stage, number, prose.post_text(dice))
        wide_stages = {}
        if wide:
            wide_stages = {"wide": seed_wide(FIVE_YEARS), "tenth": seed_wide(A_TENTH)}
        # A site in use has long since sent its mail for these.
        mailed = Campaign.objects.exclude(name__startswith=OTHER_GAME)
        Progress.objects.bulk_create(Progress(campaign=campaign, seq=campaign.last_seq) for campaign in mailed)
        if wide:
            # This puts the other games' posts in their reader's inbox.
            collect()
        seats = table_of(stage) | {name: table_of(wide_stage) for name, wide_stage in wide_stages.items()}
        busy = [_seats(crowd) for crowd in crowds]
    if connection.vendor == "postgresql":
        # What autovacuum would have done over the years.
        with connection.cursor() as cursor:
            cursor.execute("ANALYZE" if connection.in_atomic_block else "VACUUM ANALYZE")
    return seats | {"busy": busy}


def table_of(stage: ScriptStage) -> dict[str, Any]:
    seats = _seats(stage)
    return {"gm": seats[GM], "players": {name: seats[name] for name in PLAYERS}}


def _stage() -> ScriptStage:
    pc = CastMember.model_validate({"stats": {"sharp": 1, "hard": 1}, "gear": {"pistol": {"harm": 2}}})
    cast = dict.fromkeys(PLAYERS, pc) | dict.fromkeys(NPCS, CastMember(kind="npc", armor=1))
    return set_stage(builtin_pack("wasteland"), cast, confirm_harm=True, builtin=True)


def _crowded_stage() -> ScriptStage:
    """The others are seated as players, whose polls cost more than a spectator's."""
    stage = _stage()
    for number in range(len(stage.members), SEATS_IN_EACH):
        user = User.objects.create_user(f"crowd-{stage.campaign.pk}-{number}@example.com", name=f"Member {number}")
        stage.members[user.name] = members.add_member(stage.campaign, user, Role.PLAYER)
    return stage


def _seats(stage: ScriptStage) -> dict[str, dict[str, Any]]:
    seats = {name: _seat(member, stage.scene) for name, member in stage.members.items()}
    for name in PLAYERS:
        seats[name]["persona"] = stage.characters[name].persona_id
        seats[name]["character"] = stage.characters[name].pk
    return seats


def _seat(member: Member, thread: Thread) -> dict[str, Any]:
    assert member.user
    client = Client()
    client.force_login(member.user)
    session = client.cookies[settings.SESSION_COOKIE_NAME].value
    return {
        "session": session,
        "campaign": member.campaign_id,
        "thread": thread.pk,
        "seat": member.seat,
        "is_gm": member.is_gm,
    }


def _other_campaign(stage: ScriptStage, number: int) -> Thread:
    user = User.objects.create_user(f"other-{number}@example.com", name="Another GM")
    gm = members.create_campaign(user=user, name=f"Campaign {number}", pack_version=stage.campaign.pack_version)
    # The measured player is in three more games, which their home page lists.
    player = stage.members[PLAYERS[0]].user
    if player and BUSY_THREADS <= number < BUSY_THREADS + _OTHER_GAMES_OF_READER:
        members.add_member(gm.campaign, player, Role.PLAYER)
    return threads.create_thread(member=gm, title="The road")


def _fill(stage: ScriptStage, elsewhere: list[Thread], posts: int) -> None:
    """The other campaigns' posts fall evenly among those of the long thread."""
    patterns = patterns_of_a_cycle(stage)
    copier = Copier()
    seqs = dict(Campaign.objects.values_list("pk", "last_seq"))
    long_thread = CopyDestination(stage.scene, seq=seqs[stage.campaign.pk], instead={})
    others = []
    for thread in elsewhere:
        by_its_gm = {
            "actor_id": thread.opened_by_id,
            "author_id": thread.opened_by_id,
            "persona_id": None,
            "character_id": None,
            "member_id": None,
        }
        others.append(CopyDestination(thread, seq=seqs[thread.campaign_id], instead=by_its_gm))
    plan = _plan(long_thread, others, posts)
    start = timezone.now() - SPAN - timedelta(hours=1)
    for step, planned in enumerate(plan):
        copier.copy(patterns[planned.number % CYCLE], planned.destination, at=start + SPAN * step / len(plan))
    copier.finish()
    for destination in (long_thread, *others):
        Campaign.objects.filter(pk=destination.thread.campaign_id).update(last_seq=destination.seq)
    ReadMark.objects.bulk_create(
        ReadMark(member=member, thread=long_thread.thread, seq=long_thread.seq) for member in stage.members.values()
    )


def _plan(long_thread: CopyDestination, others: list[CopyDestination], posts: int) -> list[_PlannedPost]:
    """Every post to be copied, oldest first."""
    plan = []
    for number in range(posts):
        plan.append(_PlannedPost(progress=number / posts, number=number, destination=long_thread))
    posts_elsewhere = POSTS_ELSEWHERE * len(others)
    for step in range(posts_elsewhere):
        number, place = divmod(step, len(others))
        plan.append(_PlannedPost(progress=step / posts_elsewhere, number=number, destination=others[place]))
    return sorted(plan, key=lambda planned: planned.progress)
