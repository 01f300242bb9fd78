"""The scratch site's campaigns. The last page of the long thread is played through the real actions."""

import random
from datetime import timedelta
from typing import Any

from django.conf import settings
from django.db import connection, transaction
from django.test import Client
from django.utils import timezone

from accounts.models import User
from campaigns.models import Campaign, Member, Role
from notifications.models import Progress
from play import members, posting, threads
from play.scripts.format import CastMember
from play.scripts.staging import GM, Stage, set_stage
from postapoc.bench import prose
from postapoc.bench.copying import FIRST, SECOND, Copier, Pattern, Target, pattern_of
from rulebook.dice import ScriptedDice
from rulebook.format.loading import builtin_pack
from threads.models import Post, ReadMark, Thread
from threads.paging import PAGE_SIZE

PLAYERS = ("Vega", "Rook", "Moth", "Brack", "Ansel", "Juno")
NPCS = ("Dremmer", "Corliss", "Tally", "Wick")
# Twenty posts, and the dice of each: four have a roll and one has a private part.
CYCLE = 20
EXTRAS: dict[int, tuple[str, list[int]]] = {
    1: ("/read-a-person @Dremmer", [6, 5]),
    6: ("/act-under-fire", [4, 4]),
    9: ("[private=GM]I palm the key.[/private]", []),
    11: ("/read-a-sitch", [5, 3]),
    16: ("/act-under-fire", [1, 2]),
}
POSTS_ELSEWHERE = 40
BUSY_THREADS, SEATS_IN_EACH = 20, 5
SPAN = timedelta(days=3 * 365)


def seed(posts: int, others: int) -> dict[str, Any]:
    """Return what the measuring needs: ids, and a session for each person."""
    with transaction.atomic():
        pc = CastMember.model_validate({"stats": {"sharp": 1, "hard": 1}, "gear": {"pistol": {"harm": 2}}})
        cast = dict.fromkeys(PLAYERS, pc) | dict.fromkeys(NPCS, CastMember(kind="npc", armor=1))
        stage = set_stage(builtin_pack("wasteland"), cast, confirm_harm=True, builtin=True)
        elsewhere = [_other_campaign(stage, number) for number in range(others)]
        _fill(stage, elsewhere, posts - PAGE_SIZE)
        dice = random.Random(2)
        for number in range(posts - PAGE_SIZE, posts):
            _post(stage, number, prose.post_text(dice))
        # A site in use has long since sent its mail for these.
        Progress.objects.bulk_create(Progress(campaign=one, seq=one.last_seq) for one in Campaign.objects.all())
        seats = {name: _seat(member, stage.scene) for name, member in stage.members.items()}
        for name in PLAYERS:
            seats[name]["persona"] = stage.characters[name].persona_id
        busy = [[_seat(member, one) for member in one.campaign.members.all()] for one in elsewhere[:BUSY_THREADS]]
    if connection.vendor == "postgresql":
        # What autovacuum would have done over the years.
        with connection.cursor() as cursor:
            cursor.execute("ANALYZE" if connection.in_atomic_block else "VACUUM ANALYZE")
    return {"gm": seats.pop(GM), "players": seats, "busy": busy}


def _seat(member: Member, thread: Thread) -> dict[str, Any]:
    assert member.user
    client = Client()
    client.force_login(member.user)
    session = client.cookies[settings.SESSION_COOKIE_NAME].value
    return {"session": session, "campaign": member.campaign_id, "thread": thread.pk}


def _other_campaign(stage: Stage, number: int) -> Thread:
    def user(seat: int) -> User:
        return User.objects.create_user(f"other-{number}-{seat}@example.com", name=f"Member {seat}")

    gm = members.create_campaign(user=user(1), name=f"Campaign {number}", pack_version=stage.campaign.pack_version)
    for seat in range(2, SEATS_IN_EACH + 1) if number < BUSY_THREADS else ():
        members.add_member(gm.campaign, user(seat), Role.PLAYER)
    # The measured player is in three more games, which their home page lists.
    if BUSY_THREADS <= number < BUSY_THREADS + 3 and (player := stage.members[PLAYERS[0]].user):
        members.add_member(gm.campaign, player, Role.PLAYER)
    return threads.create_thread(member=gm, title="The road")


def _post(stage: Stage, number: int, text: str) -> Post:
    extra, faces = EXTRAS.get(number % CYCLE, ("", []))
    who = GM if number % CYCLE in (0, 7, 14) else PLAYERS[number % CYCLE % len(PLAYERS)]
    post = posting.publish(
        member=stage.members[who],
        thread_id=stage.scene.pk,
        persona_id=None if who == GM else stage.characters[who].persona_id,
        text=f"{text}\n\n{extra}",
        dice=ScriptedDice(faces),
    )
    assert post
    return post


def _patterns(stage: Stage) -> list[Pattern]:
    with transaction.atomic():
        played = [_post(stage, number, f"{FIRST}\n\n{SECOND}") for number in range(CYCLE)]
        patterns = [pattern_of(post) for post in played]
        transaction.set_rollback(True)
    return patterns


def _fill(stage: Stage, elsewhere: list[Thread], posts: int) -> None:
    """The other campaigns' posts fall evenly among those of the long thread."""
    patterns, copier = _patterns(stage), Copier()
    seqs = dict(Campaign.objects.values_list("pk", "last_seq"))
    long = Target(stage.scene, seqs[stage.campaign.pk], {})
    others = []
    for thread in elsewhere:
        gm = dict.fromkeys(("actor_id", "author_id"), thread.opened_by_id)
        nobody = dict.fromkeys(("persona_id", "character_id", "member_id"))
        others.append(Target(thread, seqs[thread.campaign_id], gm | nobody))
    plan = [(number / posts, number, long) for number in range(posts)]
    count = POSTS_ELSEWHERE * len(others)
    plan += [(number / count, number // len(others), others[number % len(others)]) for number in range(count)]
    start = timezone.now() - SPAN - timedelta(hours=1)
    for step, (_, number, target) in enumerate(sorted(plan, key=lambda one: one[0])):
        copier.copy(patterns[number % CYCLE], target, start + SPAN * step / len(plan))
    copier.finish()
    for target in (long, *others):
        Campaign.objects.filter(pk=target.thread.campaign_id).update(last_seq=target.seq)
    ReadMark.objects.bulk_create(
        ReadMark(member=one, thread=long.thread, seq=long.seq) for one in stage.members.values()
    )
