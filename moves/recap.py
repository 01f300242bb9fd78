"""A session's recap, made from the record for one reader: plain data for its page and its mail."""

from collections import Counter
from dataclasses import dataclass, field
from typing import NamedTuple

from django.db.models import Count, Min, Q, QuerySet
from django.http import Http404

from campaigns.access import door, visible_events
from campaigns.compiled import prepared
from campaigns.models import Event, EventKind, Member, Session
from campaigns.models.events import IMPORTED_KINDS
from campaigns.packs import pack_of
from characters.models import Change, Character
from characters.models.sheets import CHARACTER_MADE
from characters.sheet_views import ledger_for
from moves.access import open_prompts, visible_prompts, visible_rolls
from moves.cards import CardView, card_views
from moves.models import PromptKind, PromptState, Roll, RollKind
from moves.prompt_views import who_owes
from rulebook.engine.tracks import IMPROVEMENT
from threads.models import Post, ThreadKind

MOST_ROLLS = 100
MOST_OWN_ROLLS = 3
MOST_LINES = 2000
MOST_CLOCK_NEWS = 50
# Fields of a sheet, for picking lines from its ledger.
_WOUNDS = Q(field__in=["harm", "health"]) | Q(field__startswith="injuries.")
_MARKS = Q(field__startswith="is.") | Q(field__startswith="scar.")
_GROWTH = Q(field__startswith="stats.") | Q(field__startswith="move.")
# What a sheet opens with, or is given for what it had under other rules, did not happen to the character.
_NOT_PLAY = Q(event__kind=EventKind.SHEET, event__note=CHARACTER_MADE) | Q(event__kind=EventKind.RULES)
_STANDING = Q(event__voided=False) & ~Q(event__kind=EventKind.UNDO)


@dataclass
class SceneRecap:
    thread_id: int
    title: str
    first_post_id: int
    posts: int = 0
    speakers: list[str] = field(default_factory=list)
    rolls: list[CardView] = field(default_factory=list)


class RecapLine(NamedTuple):
    """A line of a ledger. `late` if it came from an answer given after the session had ended."""

    text: str
    why: str
    late: bool


@dataclass
class CharacterRecap:
    id: int
    name: str
    suffered: int = 0
    healed: int = 0
    xp: int = 0
    harm: list[RecapLine] = field(default_factory=list)
    ties: list[RecapLine] = field(default_factory=list)
    # XP, the improvements taken, and what they gave.
    growth: list[RecapLine] = field(default_factory=list)
    harm_word: str = "harm"
    xp_word: str = "XP"

    @property
    def summary(self) -> str:
        """Such as "took 2 harm, marked 3 XP"."""
        phrases = []
        if self.suffered:
            phrases.append(f"took {self.suffered} {self.harm_word}")
        if self.healed:
            phrases.append(f"healed {self.healed}")
        if self.xp > 0:
            phrases.append(f"marked {self.xp} {self.xp_word}")
        return ", ".join(phrases)


@dataclass(frozen=True)
class Recap:
    session: Session
    scenes: list[SceneRecap]
    # How many moves were rolled, by tone: strong, weak and miss. The scenes list the last MOST_ROLLS of them.
    tally: dict[str, int]
    characters: list[CharacterRecap]
    clocks: list[str]
    # Who has yet to answer what the end of the session asked.
    unanswered: list[str]
    # Moves that stand on no post, such as those that the session opened with. Voided ones stay, struck through.
    between_scenes: list[CardView] = field(default_factory=list)

    @property
    def posts(self) -> int:
        return sum(scene.posts for scene in self.scenes)

    @property
    def rolls(self) -> int:
        return sum(self.tally.values())

    @property
    def rolls_left_out(self) -> int:
        return max(0, self.rolls - MOST_ROLLS)


def access_session(member: Member, number: int) -> Session:
    session = Session.objects.filter(campaign_id=member.campaign_id, number=number).first()
    if session is None or member.left_at:
        raise Http404
    return session


def recap_for(member: Member, session: Session) -> Recap:
    """An open session gives what has happened so far. What was undone is left out."""
    during = _during(session, "event__")
    record = _record(session)
    scenes = _scenes(member, during)
    moves = visible_rolls(member).filter(during, kind=RollKind.MOVE, event__voided=False, parent=None).exclude(tier="")
    latest = list(moves.defer("rolled").order_by("-pk")[:MOST_ROLLS])
    for card in card_views(member, latest[::-1], with_prompts=False):
        if card.thread_id in scenes:
            scenes[card.thread_id].rolls.append(card)
    end = Event.objects.filter(_during(session, ""), campaign=session.campaign_id, kind=EventKind.SESSION_END)
    owed = open_prompts(member).filter(record, event__seq__gte=end.values("seq")[:1], event__place=None, optional=False)
    gm_name = pack_of(member.campaign).gm.name
    debtors = [who_owes(prompt, gm_name) for prompt in owed.exclude(topic=IMPROVEMENT)]
    return Recap(
        session=session,
        scenes=list(scenes.values()),
        tally=dict(Counter(moves.values_list("shown__tone", flat=True))),
        characters=_characters(member, session, record),
        clocks=_clock_news(member, session),
        unanswered=list(dict.fromkeys(debtors)),
        between_scenes=_between_scenes(member, session),
    )


def own_rolls_between_scenes(member: Member, session: Session) -> list[CardView]:
    """The latest that the rules rolled for the member's characters, of which no post would tell them."""
    latest = _own_rolls(member, session.start_seq, session.end_seq)
    return card_views(member, latest[::-1], with_prompts=False)


@prepared
def _own_rolls(member: Member, start_seq: int, end_seq: int | None) -> QuerySet[Roll]:
    rolls = _moves_without_a_post(member, Session(start_seq=start_seq, end_seq=end_seq))
    # These terms match the index `rolls_between_scenes`.
    own = rolls.filter(character__persona__owner_id=member.pk, event__voided=False)
    return own.exclude(tier="")[:MOST_OWN_ROLLS]


def _between_scenes(member: Member, session: Session) -> list[CardView]:
    latest = list(_moves_without_a_post(member, session)[:MOST_ROLLS])
    cards = card_views(member, latest[::-1], with_prompts=False)
    # A move that only asks has nothing to show until it is answered.
    return [card for card in cards if card.tier or card.lines]


def _moves_without_a_post(member: Member, session: Session) -> QuerySet[Roll]:
    """Newest first."""
    rolls = visible_rolls(member).filter(_during(session, "event__"), kind=RollKind.MOVE, post=None)
    return rolls.defer("rolled").order_by("-pk")


def _during(session: Session, path: str) -> Q:
    """`path` leads from the rows that are filtered to their event: "event__", or "" for events themselves."""
    since = Q(**{f"{path}seq__gte": session.start_seq})
    if session.end_seq is None:
        return since
    return since & Q(**{f"{path}seq__lte": session.end_seq})


def _clock_news(member: Member, session: Session) -> list[str]:
    """The latest, oldest first."""
    events = visible_events(member).filter(_during(session, ""), kind=EventKind.CLOCK, voided=False).order_by("-seq")
    news = []
    for event in events[:MOST_CLOCK_NEWS]:
        if event.audience:
            news.append(f"{event.note} ({pack_of(member.campaign).gm.name}s only)")
        else:
            news.append(event.note)
    return news[::-1]


def _record(session: Session) -> Q:
    """The rows whose events count in this session. An answer counts in the one that asked for it, however late."""
    record = _during(session, "event__")
    if session.end_seq is not None:
        record |= Q(event_id__in=_settled_after(session.campaign_id, session.end_seq))
    earlier = Session.objects.filter(campaign=session.campaign_id, end_seq__lt=session.start_seq)
    if previous_end := earlier.order_by("end_seq").values_list("end_seq", flat=True).last():
        record &= ~Q(event_id__in=_settled_after(session.campaign_id, previous_end))
    return record


def _settled_after(campaign_id: int, seq: int) -> list[int]:
    """The ids of the events after `seq` that finish something begun by then, and of all that followed from them."""
    # These two have a cause so that undo reaches them, but they happen in their own time.
    spends = Roll.objects.filter(event__campaign=campaign_id, event__seq__gt=seq, kind=RollKind.SPEND)
    on_its_own = Q(kind=EventKind.SHEET) | Q(pk__in=spends.values("event_id"))
    later = Event.objects.filter(campaign=campaign_id, seq__gt=seq).exclude(on_its_own)
    ids: list[int] = []
    generation = later.filter(cause__seq__lte=seq)
    while found := list(generation.values_list("pk", flat=True)):
        ids += found
        generation = later.filter(cause_id__in=found)
    return ids


def _scenes(member: Member, during: Q) -> dict[int, SceneRecap]:
    posts = Post.objects.filter(door(member), during, thread__kind=ThreadKind.SCENE, deleted=False)
    posts = posts.exclude(event__kind__in=IMPORTED_KINDS)
    voices = posts.values_list("thread_id", "thread__title", "persona__name", "persona__hidden")
    tallied = voices.annotate(count=Count("pk"), first=Min("pk")).order_by("first")
    scenes: dict[int, SceneRecap] = {}
    for thread_id, title, name, hidden, count, first in tallied:
        scene = scenes.setdefault(thread_id, SceneRecap(thread_id, title, first))
        scene.posts += count
        if name and (member.is_gm or not hidden):
            scene.speakers.append(name)
    return scenes


class _Fact(NamedTuple):
    """What a ledger line does not say in words."""

    event_id: int
    seq: int
    rise: int


def _characters(member: Member, session: Session, record: Q) -> list[CharacterRecap]:
    pack = pack_of(member.campaign)
    ties = Q(pk__in=[])
    for tie in pack.ties:
        ties |= Q(field__startswith=f"{tie.id}.")
    # A stat or a move that was given by hand is no improvement.
    wanted = _WOUNDS | _MARKS | ties | Q(field__in=["xp", "health_max"]) | (_GROWTH & Q(event__kind=EventKind.ANSWER))
    lines = ledger_for(member, None, where=record & wanted & _STANDING & ~_NOT_PLAY, most=MOST_LINES)[::-1]
    facts = _facts([line.id for line in lines])
    # By event and character, how far the most health moved. Health that moves with it is neither harm nor healing.
    resized: Counter[tuple[int, int]] = Counter()
    for line in lines:
        if line.field == "health_max":
            resized[facts[line.id].event_id, line.character_id] += facts[line.id].rise

    recaps: dict[int, CharacterRecap] = {}
    for line in lines:
        fact = facts[line.id]
        recap = CharacterRecap(
            line.character_id, line.character, harm_word=pack.harm.word, xp_word=pack.advancement.word
        )
        recap = recaps.setdefault(line.character_id, recap)
        rise = fact.rise
        if line.field == "health":
            rise = _beyond(rise, resized[fact.event_id, line.character_id])
        entry = RecapLine(line.text, line.why, _is_late(session, fact.seq))
        _enter(recap, line.field, entry, rise, is_tie=line.field.partition(".")[0] in pack.tie)
    for character, entry in _improvements(member, session, record):
        recap = CharacterRecap(character.pk, character.name, harm_word=pack.harm.word)
        recaps.setdefault(character.pk, recap).growth.append(entry)
    return [recaps[character_id] for character_id in sorted(recaps)]


def _facts(line_ids: list[int]) -> dict[int, _Fact]:
    rows = Change.objects.filter(pk__in=line_ids).values_list("pk", "before", "after", "event_id", "event__seq")
    facts = {}
    for pk, before, after, event_id, seq in rows:
        facts[pk] = _Fact(event_id, seq, rise=_as_number(after) - _as_number(before))
    return facts


def _beyond(rise: int, explained: int) -> int:
    """The part of a rise or a fall that a move of `explained` in the same direction does not account for."""
    if rise > 0:
        return max(0, rise - max(0, explained))
    return min(0, rise - min(0, explained))


def _is_late(session: Session, seq: int) -> bool:
    return session.end_seq is not None and seq > session.end_seq


def _improvements(member: Member, session: Session, record: Q) -> list[tuple[Character, RecapLine]]:
    """Those earned in the session and since taken, in the words of the list that they were picked from."""
    taken = visible_prompts(member).filter(record, topic=IMPROVEMENT, kind=PromptKind.PICK, state=PromptState.ANSWERED)
    version = "full" if member.is_gm else "open"
    entries = []
    for prompt in taken.filter(event__voided=False).select_related("closed_by"):
        # A list that follows from an improvement, such as "Which stat?", shows in the ledger.
        is_the_list = (prompt.offer.get("choose") or {}).get("list") == IMPROVEMENT
        if not (is_the_list and prompt.character and prompt.closed_by):
            continue
        for number, option in enumerate(prompt.offer.get("options", ()), 1):
            if number in prompt.picks:
                text = f"Improvement: {option['text'][version]}"
                entries.append((prompt.character, RecapLine(text, "", _is_late(session, prompt.closed_by.seq))))
    return entries


def _as_number(value: object) -> int:
    return value if isinstance(value, int) else 0


def _enter(recap: CharacterRecap, name: str, entry: RecapLine, rise: int, *, is_tie: bool) -> None:
    """File a line under the heading for the field called `name`, which went up by `rise`."""
    if is_tie:
        recap.ties.append(entry)
    elif name == "xp":
        recap.growth.append(entry)
        recap.xp += rise
    elif name == "health_max" or name.startswith(("stats.", "move.")):
        recap.growth.append(entry)
    elif name.startswith(("is.", "scar.")):
        recap.harm.append(entry)
    else:
        recap.harm.append(entry)
        hurt = -rise if name == "health" else rise
        recap.suffered += max(hurt, 0)
        recap.healed += max(-hurt, 0)
