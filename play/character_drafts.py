"""A character who is being made: what was answered at each step, until the last one makes them."""

from collections.abc import Callable, Iterable, Mapping

from django.db.models import QuerySet

from campaigns.compiled import first, prepared
from campaigns.events import acting
from campaigns.models import Member, Role
from campaigns.packs import pack_of
from characters.models import Character
from play.models import CharacterDraft
from rulebook.errors import Refusal

# The step whose answers stay when another playbook is chosen. Each playbook keeps its own for the other steps.
NAME_STEP = "name"
MOST_IN_A_STEP = 100_000
Answers = Mapping[str, list[str]]


def unfinished(member: Member) -> CharacterDraft | None:
    return first(_unfinished(member.pk or 0))


@prepared
def _unfinished(member_id: int) -> QuerySet[CharacterDraft]:
    return CharacterDraft.objects.filter(member_id=member_id, made=None).order_by("pk")[:1]


def being_made(member: Member) -> QuerySet[CharacterDraft]:
    """The drafts of the others who play. Only their playbook is for the table to know."""
    drafts = CharacterDraft.objects.filter(member__campaign_id=member.campaign_id, made=None).exclude(member=member)
    playing = drafts.filter(member__left_at=None, member__role__in=[Role.GM, Role.PLAYER])
    return playing.select_related("member").defer("answers").order_by("pk")


def made_from(member: Member, key: str) -> Character | None:
    draft = CharacterDraft.objects.filter(member=member, key=key).select_related("made__persona").first()
    return draft.made if draft else None


def _slot(playbook: str, step: str) -> str:
    return step if step == NAME_STEP else f"{playbook}/{step}"


def answers_at(draft: CharacterDraft, step: str) -> Answers | None:
    """A step's form as it was last sent. None if it never was."""
    answers: Answers | None = draft.answers.get(_slot(draft.playbook, step))
    return answers


def choose_playbook(*, member: Member, playbook: str, seat: int | None = None) -> CharacterDraft:
    """Start a draft, or change its playbook. "" is a blank sheet. `seat` is whom a GM is making it for."""
    with acting(member):
        if playbook and playbook not in pack_of(member.campaign).playbook:
            raise Refusal("That playbook is no longer in the rules. Choose one of those listed.")
        draft = unfinished(member) or CharacterDraft(member=member)
        draft.playbook = playbook
        draft.step = NAME_STEP
        if seat is not None:
            draft.answers.setdefault(NAME_STEP, {})["seat"] = [str(seat)]
        draft.save()
        return draft


def save_step(
    *, member: Member, key: str, playbook: str, step: str, answers: Answers, untouched: Iterable[str] = ()
) -> None:
    """Keep a step's form, valid or not. `key` and `playbook` are those that its page was drawn with.

    The fields that were left `untouched` there keep what is saved, which another device may have written since.
    """
    if sum(len(name) + len(value) for name, values in answers.items() for value in values) > MOST_IN_A_STEP:
        raise Refusal(f"That is too much to keep. A step can hold {MOST_IN_A_STEP:,} characters.")
    with acting(member):
        if made_from(member, key):
            return
        draft = unfinished(member) or CharacterDraft(member=member, key=key, playbook=playbook, step=step)
        is_known = playbook in ("", draft.playbook, *pack_of(member.campaign).playbook)
        if is_known or step == NAME_STEP:
            slot = _slot(playbook, step)
            draft.answers[slot] = _merged(draft.answers.get(slot), answers, untouched)
        draft.save()


def _merged(saved: Answers | None, sent: Answers, untouched: Iterable[str]) -> Answers:
    merged = dict(sent)
    if saved is not None:
        for name in untouched:
            # A list with nothing ticked has no entry.
            merged.pop(name, None)
            if name in saved:
                merged[name] = saved[name]
    return merged


def go_on_at(*, member: Member, step: str) -> None:
    """Where the links on other pages lead."""
    CharacterDraft.objects.filter(member=member, made=None).update(step=step)


def start_over(*, member: Member) -> None:
    with acting(member):
        CharacterDraft.objects.filter(member=member, made=None).delete()


def finish(*, member: Member, key: str, make: Callable[[], Character]) -> Character:
    """Call `make` once, however often the last step is sent."""
    with acting(member):
        if character := made_from(member, key):
            return character
        draft = unfinished(member)
        if draft is None or draft.key != key:
            raise Refusal("You started over on another page. Look this one over, and then make the character.")
        character = make()
        draft.made = character
        draft.answers = {}
        draft.save()
        return character
