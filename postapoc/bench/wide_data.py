"""A campaign that has been played for years: many threads, NPCs, pages, sessions and moves."""

import random
from dataclasses import dataclass
from datetime import datetime, timedelta
from itertools import chain, cycle

from django.db import transaction
from django.utils import timezone

from accounts.models import User
from campaigns.models import Campaign, Event, Role, Session
from moves.models import Prompt, PromptState
from play import members, sessions, threads, threats, world
from play.characters import create_character
from play.posts import publish
from play.scripts.format import CastMember
from play.scripts.stage import GM, ScriptStage, set_stage
from postapoc.bench import prose
from postapoc.bench.copier import Copier, CopyDestination, Pattern, patterns_of_a_cycle
from postapoc.bench.turns import CYCLE, PLAYERS, take_turn
from postapoc.bench.wide_pack import PLAYBOOKS, pack_with
from threads.models import PageGroup, ReadMark, Thread
from threads.pagination import PAGE_SIZE

PCS = (*PLAYERS, "Sable", "Wren")
OTHER_GAME = "Other game"
_SESSION_LENGTH = timedelta(days=18)
# One NPC in this many is hidden, and one page likewise.
_HIDDEN_EVERY = 10
_NPCS_A_SCENE = 2
_THREATS = 6


@dataclass(frozen=True)
class Size:
    threads: int
    npcs: int
    pages: int
    sessions: int
    moves: int
    # How many campaigns its first player is in.
    campaigns: int


FIVE_YEARS = Size(threads=300, npcs=200, pages=300, sessions=100, moves=600, campaigns=20)
A_TENTH = Size(threads=30, npcs=20, pages=30, sessions=10, moves=60, campaigns=2)


def seed_wide(size: Size) -> ScriptStage:
    """Nobody has closed or archived a thread. The stage's scene is the latest, in a session that is still open."""
    with transaction.atomic():
        dice = random.Random(5)
        stage = _stage(size)
        npcs = _add_npcs(stage, size.npcs)
        _add_pages(stage, size.pages, dice)
        for number in range(_THREATS):
            threats.save_threat(member=stage.members[GM], name=f"Threat {number}", hidden=bool(number % 2))
        _play_the_years(stage, size, npcs)
        for number in range(PAGE_SIZE):
            take_turn(stage, number, f"{prose.post_text(dice)} [[{_page_name(number)}]]")
        for number in range(1, size.campaigns):
            _add_other_game(stage, number, dice)
    return stage


def _stage(size: Size) -> ScriptStage:
    cast = {"Dremmer": CastMember(kind="npc", armor=1)}
    # The first playbook comes with a gang, and a second gang would need another name.
    for name, playbook in zip(PCS, chain(PLAYBOOKS[:1], cycle(PLAYBOOKS[1:])), strict=False):
        cast[name] = CastMember(playbook=playbook, whole=True)
    return set_stage(pack_with(size.moves), cast, confirm_harm=True)


def _add_npcs(stage: ScriptStage, count: int) -> list[int]:
    """The stage came with one. Returns the persona ids of those that players know of."""
    known = []
    for number in range(count - 1):
        hidden = number % _HIDDEN_EVERY == 0
        npc = create_character(member=stage.members[GM], name=f"Drifter {number}", kind="npc", hidden=hidden)
        if npc.persona_id and not hidden:
            known.append(npc.persona_id)
    return known


def _page_name(number: int) -> str:
    return f"Landmark {number}"


def _add_pages(stage: ScriptStage, count: int, dice: random.Random) -> None:
    for number, group in zip(range(count), cycle(PageGroup.values)):
        text = f"{prose.post_text(dice)}\n\nNear [[{_page_name(number // 2)}]]. [private=GM]It is mined.[/private]"
        hidden = number % _HIDDEN_EVERY == _HIDDEN_EVERY - 1
        world.create_page(member=stage.members[GM], name=_page_name(number), group=group, text=text, hidden=hidden)


def _play_the_years(stage: ScriptStage, size: Size, npcs: list[int]) -> None:
    gm = stage.members[GM]
    patterns = patterns_of_a_cycle(stage)
    party = [stage.characters[name].persona_id or 0 for name in PCS]
    extras = cycle(npcs)
    past_sessions = size.sessions - 1
    opened = 0
    for number in range(1, past_sessions + 1):
        began = timezone.now() - _SESSION_LENGTH * (size.sessions - number + 1)
        scenes = []
        # The stage came with one thread, which stays the latest.
        while opened < (size.threads - 1) * number // past_sessions:
            opened += 1
            cast = [*party, *(next(extras) for _ in range(_NPCS_A_SCENE))]
            scenes.append(threads.create_thread(member=gm, title=f"Scene {opened}", cast=cast))
        _fill(stage, scenes, patterns, began)
        _backdate(sessions.end_session(member=gm), began)
        Prompt.objects.filter(campaign=stage.campaign, state=PromptState.OPEN).update(state=PromptState.ANSWERED)
        sessions.start_session(member=gm, quietly=number < past_sessions)


def _fill(stage: ScriptStage, scenes: list[Thread], patterns: list[Pattern], began: datetime) -> None:
    """Give each scene two cycles of posts, which everyone has read."""
    campaigns = Campaign.objects.filter(pk=stage.campaign.pk)
    seq = campaigns.get().last_seq
    copier = Copier()
    at = began
    for scene in scenes:
        destination = CopyDestination(scene, seq=seq, instead={})
        for number in range(2 * CYCLE):
            at += timedelta(hours=1)
            copier.copy(patterns[number % CYCLE], destination, at=at)
        seq = destination.seq
        ReadMark.objects.bulk_create(
            ReadMark(member=member, thread=scene, seq=seq) for member in stage.members.values()
        )
    copier.finish()
    campaigns.update(last_seq=seq)


def _backdate(session: Session, began: datetime) -> None:
    """The actions that opened its threads and ended it were taken just now."""
    ended = began + _SESSION_LENGTH
    Session.objects.filter(pk=session.pk).update(started_at=began, ended_at=ended)
    events = Event.objects.filter(campaign_id=session.campaign_id, seq__gte=session.start_seq)
    events.filter(at__gt=ended).update(at=ended)
    threads_opened = events.filter(kind="thread").values("place_id")
    Thread.objects.filter(pk__in=threads_opened).update(created_at=began)


def _add_other_game(stage: ScriptStage, number: int, dice: random.Random) -> None:
    """One in which the first player has a character, and has been named in a post that they have not read."""
    player = stage.members[PCS[0]].user
    assert player
    user = User.objects.create_user(f"gm-{stage.campaign.pk}-{number}@example.com", name="Another GM")
    gm = members.create_campaign(user=user, name=f"{OTHER_GAME} {number}", pack_version=stage.campaign.pack_version)
    seat = members.add_member(gm.campaign, player, Role.PLAYER)
    create_character(member=seat, name="Pilgrim", opening=True)
    scene = threads.create_thread(member=gm, title="The road")
    publish(member=gm, thread_id=scene.pk, persona_id=None, text=f"@Pilgrim {prose.post_text(dice)}")
