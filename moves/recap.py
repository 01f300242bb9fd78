"""A session's recap, made from the record for one reader: plain data for its page and its mail."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field
from typing import NamedTuple

from django.db.models import Count, Min, Q
from django.http import Http404

from campaigns.access import door, visible_events
from campaigns.models import Event, EventKind, Member, Session
from campaigns.packs import pack_of
from characters.models import Change
from characters.sheet_views import LedgerLine, ledger_for
from moves.access import open_prompts, visible_rolls
from moves.cards import CardView, card_views
from moves.models import RollKind
from moves.prompt_views import who_owes
from threads.models import Post, ThreadKind

MOST_ROLLS = 100
MOST_LINES = 2000
MOST_CLOCK_NEWS = 50
# Fields of a sheet, for picking lines from its ledger.
_WOUNDS = Q(field__in=["harm", "health"]) | Q(field__startswith="injuries.")
_MARKS = Q(field__startswith="is.") | Q(field__startswith="scar.")
_GROWTH = Q(field__startswith="stats.") | Q(field__startswith="move.")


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
    # XP, and what it bought.
    growth: list[RecapLine] = field(default_factory=list)
    harm_word: str = "harm"

    @property
    def summary(self) -> str:
        """Such as "took 2 harm, marked 3 XP"."""
        phrases = []
        if self.suffered:
            phrases.append(f"took {self.suffered} {self.harm_word}")
        if self.healed:
            phrases.append(f"healed {self.healed}")
        if self.xp > 0:
            phrases.append(f"marked {self.xp} XP")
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
    """An open session gives the story so far. What was undone is left out."""
    own, earlier = _endings(session)
    during = _during(session, "event__")
    record = (during & ~Q(event_id__in=earlier)) | Q(event_id__in=own)
    scenes = _scenes(member, during)
    moves = visible_rolls(member).filter(during, kind=RollKind.MOVE, event__voided=False, parent=None).exclude(tier="")
    latest = list(moves.defer("rolled").order_by("-pk")[:MOST_ROLLS])
    for card in card_views(member, latest[::-1], with_prompts=False):
        if card.thread_id in scenes:
            scenes[card.thread_id].rolls.append(card)
    owed = open_prompts(member).filter(event_id__in=own, optional=False)
    return Recap(
        session=session,
        scenes=list(scenes.values()),
        tally=dict(Counter(moves.values_list("shown__tone", flat=True))),
        characters=_characters(member, session, record),
        clocks=_clock_news(member, session),
        unanswered=list(dict.fromkeys(map(who_owes, owed))),
    )


def _during(session: Session, path: str) -> Q:
    """`path` leads from the rows that are filtered to their event: "event__", or "" for events themselves."""
    since = Q(**{f"{path}seq__gte": session.start_seq})
    if session.end_seq is None:
        return since
    return since & Q(**{f"{path}seq__lte": session.end_seq})


def _clock_news(member: Member, session: Session) -> list[str]:
    """The latest, oldest first."""
    events = visible_events(member).filter(_during(session, ""), kind=EventKind.CLOCK).order_by("-seq")
    news = []
    for event in events[:MOST_CLOCK_NEWS]:
        if event.audience:
            news.append(f"{event.note} (GMs only)")
        else:
            news.append(event.note)
    return news[::-1]


def _endings(session: Session) -> tuple[list[int], list[int]]:
    """The ids of all that followed from this session's end, and of what earlier ends caused after it began.

    An answer belongs to the session that asked for it, however late it comes.
    """
    rows = Event.objects.filter(
        Q(kind=EventKind.SESSION_END) | Q(cause__isnull=False), campaign=session.campaign_id, place=None
    )
    # By event, the number of the session's end that it followed from.
    ended_at: dict[int, int] = {}
    own = []
    earlier = []
    for pk, seq, kind, cause_id in rows.order_by("seq").values_list("pk", "seq", "kind", "cause_id"):
        end = seq if kind == EventKind.SESSION_END else ended_at.get(cause_id)
        if end is None:
            continue
        ended_at[pk] = end
        if session.start_seq <= end <= (session.end_seq or 0):
            own.append(pk)
        elif end < session.start_seq <= seq:
            earlier.append(pk)
    return own, earlier


def _scenes(member: Member, during: Q) -> dict[int, SceneRecap]:
    posts = Post.objects.filter(door(member), during, thread__kind=ThreadKind.SCENE, deleted=False)
    voices = posts.values_list("thread_id", "thread__title", "persona__name", "persona__hidden")
    tallied = voices.annotate(count=Count("pk"), first=Min("pk")).order_by("first")
    scenes: dict[int, SceneRecap] = {}
    for thread_id, title, name, hidden, count, first in tallied:
        scene = scenes.setdefault(thread_id, SceneRecap(thread_id, title, first))
        scene.posts += count
        if name and (member.is_gm or not hidden):
            scene.speakers.append(name)
    return scenes


def _characters(member: Member, session: Session, record: Q) -> list[CharacterRecap]:
    pack = pack_of(member.campaign)
    ties = Q(pk__in=[])
    for tie in pack.ties:
        ties |= Q(field__startswith=f"{tie.id}.")
    # What a sheet was made with, or given by hand, is no improvement.
    wanted = _WOUNDS | _MARKS | ties | Q(field="xp") | (_GROWTH & Q(event__kind=EventKind.ANSWER))
    standing = Q(event__voided=False) & ~Q(event__kind=EventKind.UNDO)
    lines = ledger_for(member, None, where=record & wanted & standing, most=MOST_LINES)[::-1]
    rows = Change.objects.filter(pk__in=[line.id for line in lines])
    facts = {}
    for pk, before, after, seq in rows.values_list("pk", "before", "after", "event__seq"):
        facts[pk] = (_as_number(after) - _as_number(before), seq)
    by_character: dict[int, list[LedgerLine]] = defaultdict(list)
    for line in lines:
        by_character[line.character_id].append(line)
    recaps = []
    for character_id, own in sorted(by_character.items()):
        recap = CharacterRecap(character_id, own[0].character, harm_word=pack.harm.word)
        for line in own:
            rise, seq = facts[line.id]
            late = session.end_seq is not None and seq > session.end_seq
            is_tie = line.field.partition(".")[0] in pack.tie
            _enter(recap, line.field, RecapLine(line.text, line.why, late), rise, is_tie=is_tie)
        if recap.harm or recap.ties or recap.growth:
            recaps.append(recap)
    return recaps


def _as_number(value: object) -> int:
    return value if isinstance(value, int) else 0


def _enter(recap: CharacterRecap, name: str, entry: RecapLine, rise: int, *, is_tie: bool) -> None:
    """File a line under the heading for the field called `name`, which went up by `rise`."""
    if is_tie:
        recap.ties.append(entry)
    elif name == "xp":
        recap.growth.append(entry)
        recap.xp += rise
    elif name.startswith(("stats.", "move.")):
        recap.growth.append(entry)
    elif name.startswith(("is.", "scar.")):
        recap.harm.append(entry)
    else:
        recap.harm.append(entry)
        hurt = -rise if name == "health" else rise
        recap.suffered += max(hurt, 0)
        recap.healed += max(-hurt, 0)
