"""Rolls as one reader may see them: plain data, which `moves.card_html` and `moves.card_text` draw."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from typing import Any, NamedTuple

from django.db.models import QuerySet
from django.utils import timezone

from campaigns import audiences
from campaigns.compiled import prepared
from campaigns.models import Member
from campaigns.packs import pack_of
from characters.models import Character
from moves import released_cards
from moves.access import NOT_IN_VIEWS, visible_prompts, visible_rolls
from moves.models import Prompt, PromptKind, PromptState, Roll, RollKind
from moves.prompt_views import PromptView, prompt_views
from moves.weighing_in import tries_of
from rulebook.engine.card_text import signed
from rulebook.names import join, quoted

UNKNOWN = "?"
# These are nobody's move. They can't be voided, and with nothing on them for a reader they are not shown.
_QUIET_KINDS = (RollKind.NOTE, RollKind.RULE)


class FaceView(NamedTuple):
    value: int
    sides: int
    kept: bool
    fate: bool


class TermView(NamedTuple):
    label: str
    # "+2", "−1" or "?".
    value: str


class LineView(NamedTuple):
    text: str
    # note, sum, change, pick or answer.
    kind: str
    gm_only: bool
    # The question that it asks or answers, or "".
    question: str = ""
    # Only the GM and the character's player read it.
    private: bool = False


@dataclass(frozen=True)
class CardView:
    id: int
    kind: str
    post_id: int | None
    thread_id: int | None
    slot: int
    # A follow-on card, such as the harm move, comes after its parent in the same slot.
    parent_id: int | None
    at: datetime
    audience: str
    revision: int
    move_id: str
    title: str
    label: str
    character: str
    character_id: int | None
    targets: str
    # For free dice: what was typed.
    expression: str
    faces: tuple[FaceView, ...]
    terms: tuple[TermView, ...]
    # "" without dice, and "?" where an NPC's numbers went into it.
    total: str
    tier: str
    tier_name: str
    # strong, weak or miss: the colour. "" without a tier.
    tone: str
    text: str
    lines: tuple[LineView, ...]
    prompts: tuple[PromptView, ...]
    is_open: bool
    voided: bool
    void_reason: str
    # The reader plays its character.
    mine: bool
    # One more point would lift it a tier.
    near_miss: bool
    # What another PC posts to aid it (set for a near miss only) or to interfere, while that can land on it.
    aid_command: str
    interfere_command: str
    can_nudge: bool
    can_void: bool
    # The reader's own tries to aid it or interfere with it, each as a side and a character's key.
    tries: tuple[tuple[str, str], ...] = ()
    # What the game calls its GM.
    gm_name: str = "GM"

    @property
    def can_be_helped(self) -> bool:
        return bool(self.aid_command or self.interfere_command)

    @property
    def waiting_on(self) -> list[PromptView]:
        """What it waits for from people other than the reader."""
        return [prompt for prompt in self.prompts if not (prompt.mine or prompt.optional)]

    @property
    def headline(self) -> str:
        """Such as "Vega: Seize by Force on Dremmer (the gate)"."""
        headline = self.title
        if self.character:
            headline = f"{self.character}: {headline}"
        if self.targets:
            headline += f" on {self.targets}"
        if self.label:
            headline += f" ({self.label})"
        return headline

    @property
    def dice_and_terms(self) -> str:
        """What went into the total: "5 and 3, +2 Sharp"."""
        if not self.faces:
            return self.expression
        words = join(_face_in_words(face) for face in self.faces)
        if self.expression:
            words = f"{self.expression}: {words}"
        for term in self.terms:
            words += f", {term.value} {term.label}"
        return words

    @property
    def dice_sentence(self) -> str:
        """Such as "Rolled 5 and 4, +2 Hard, for 11: strong hit.", or "" for a card with no total."""
        if not self.faces:
            return f"{self.expression} comes to {self.total}." if self.total else ""
        sentence = f"Rolled {self.dice_and_terms}"
        if self.total:
            sentence += f", for {self.total}"
        if self.tier_name:
            sentence += f": {self.tier_name.lower()}"
        return f"{sentence}."

    @property
    def void_sentence(self) -> str:
        if not self.voided:
            return ""
        if self.void_reason:
            return f"Voided by the {self.gm_name}: {self.void_reason}"
        return f"Voided by the {self.gm_name}."

    @property
    def sentence(self) -> str:
        """The roll in words, without its lines."""
        sentences = [f"{self.headline}.", self.dice_sentence, self.void_sentence]
        return " ".join(filter(None, sentences))

    @property
    def summary(self) -> str:
        """The first line of the text form, and all of it that a list or a tooltip shows."""
        return self._marked_if_secret(self.sentence)

    @property
    def short_summary(self) -> str:
        """For a recap, which lists many moves: "Vega: Act Under Fire: 11, strong hit"."""
        return self._marked_if_secret(f"{self.headline}: {self.total}, {self.tier_name.lower()}")

    def _marked_if_secret(self, words: str) -> str:
        return f"(Secret) {words}" if self.audience else words


def _face_in_words(face: FaceView) -> str:
    return str(face.value) if face.kept else f"{face.value} (dropped)"


@prepared
def _rolls_in(member: Member, post_ids: list[int]) -> QuerySet[Roll]:
    return visible_rolls(member).filter(post_id__in=post_ids).defer("rolled", "character__fields")


@prepared
def _prompts_on(member: Member, roll_ids: list[int]) -> QuerySet[Prompt]:
    return visible_prompts(member).filter(roll_id__in=roll_ids, state=PromptState.OPEN).defer(*NOT_IN_VIEWS)


class CardRows(NamedTuple):
    """What cards are made of, as it came through someone's door."""

    rolls: Sequence[Roll]
    prompts: Sequence[Prompt] = ()


def cards_for(member: Member, post_ids: Iterable[int]) -> dict[int, list[CardView]]:
    """By post, in order. One query for the rolls, and one for their prompts if there are any rolls."""
    return cards_by_post(member, card_rows(member, post_ids))


def card_rows(member: Member, post_ids: Iterable[int]) -> CardRows:
    rolls = _rolls_in(member, list(post_ids))
    return _with_prompts(member, in_post_order(rolls))


def in_post_order(rolls: Iterable[Roll]) -> list[Roll]:
    return sorted(rolls, key=lambda roll: (roll.slot, roll.pk))


def cards_by_post(member: Member, rows: CardRows) -> dict[int, list[CardView]]:
    by_post: dict[int, list[CardView]] = defaultdict(list)
    for card in _cards(member, rows):
        by_post[card.post_id or 0].append(card)
    return by_post


def card_views(member: Member, rolls: Sequence[Roll], *, with_prompts: bool = True) -> list[CardView]:
    """For rolls from `moves.access.visible_rolls`. Cards with nothing to show this reader are left out."""
    if with_prompts:
        return _cards(member, _with_prompts(member, rolls))
    return _cards(member, CardRows(rolls))


def showing_prompts(card: CardView, prompts: Iterable[PromptView]) -> CardView:
    """A card that was made without its prompts, with those of `prompts` that are its own."""
    own = tuple(prompt for prompt in prompts if prompt.roll_id == card.id)
    return replace(card, prompts=own, lines=_without_repeated_questions(card.lines, own))


def unsaved_card(roll: Roll, character: str) -> CardView:
    """The card of a roll that is in no campaign, as a GM would read it."""
    return CardView(
        **_what_happened(roll, (), gm=True),
        id=0,
        at=timezone.now(),
        audience=audiences.EVERYONE,
        character=character,
        character_id=None,
        is_open=False,
        voided=False,
        mine=False,
        near_miss=False,
        aid_command="",
        interfere_command="",
        can_nudge=False,
        can_void=False,
    )


def _with_prompts(member: Member, rolls: Sequence[Roll]) -> CardRows:
    # Free dice never ask anything.
    roll_ids = [roll.pk for roll in rolls if roll.kind != RollKind.DICE]
    return CardRows(rolls, _prompts_on(member, roll_ids))


def _cards(member: Member, rows: CardRows) -> list[CardView]:
    by_roll: dict[int | None, list[PromptView]] = defaultdict(list)
    for prompt in prompt_views(member, rows.prompts):
        if prompt.can_answer or not prompt.optional:
            by_roll[prompt.roll_id].append(prompt)
    own_keys = _keys_for_private_lines(member, rows.rolls)
    cards = []
    for roll in rows.rolls:
        card = _card(member, roll, tuple(by_roll[roll.pk]), own_keys)
        if card.kind not in _QUIET_KINDS or card.lines or card.prompts or card.text:
            cards.append(card)
    return cards


def _keys_for_private_lines(member: Member, rolls: Sequence[Roll]) -> set[str]:
    """The keys of the reader's characters. Few cards have a private line, and the rest cost no query."""
    has_any = any("private_to" in line for roll in rolls for line in roll.lines)
    if not has_any or member.is_gm or not member.plays:
        return set()
    return set(Character.objects.filter(persona__owner=member).values_list("key", flat=True))


def _card(member: Member, roll: Roll, prompts: tuple[PromptView, ...], own_keys: Collection[str]) -> CardView:
    gm = member.is_gm
    persona = roll.character.persona if roll.character else None
    character, character_id = "", None
    if persona and persona.hidden and not gm:
        character = "Someone"
    elif persona:
        character, character_id = persona.name, roll.character_id
    is_open = roll.is_open and not roll.event.voided
    # That one more point would do is enough to work out a secret number.
    near_miss = roll.shown.get("near_miss", False) and not _total_is_secret(roll, gm=gm)
    aid_command = interfere_command = ""
    if character_id and is_open and roll.takes_aid and member.plays:
        aid, interfere = pack_of(member.campaign).assists
        if aid and near_miss:
            aid_command = f"/move {aid.id} @{quoted(character)}"
        if interfere:
            interfere_command = f"/move {interfere.id} @{quoted(character)}"
    return CardView(
        **_what_happened(roll, prompts, gm=gm, own_keys=own_keys),
        id=roll.pk,
        at=roll.event.at,
        audience=roll.event.audience,
        character=character,
        character_id=character_id,
        is_open=is_open,
        voided=roll.event.voided,
        mine=persona is not None and member.plays and persona.owner_id == member.pk,
        near_miss=near_miss,
        aid_command=aid_command,
        interfere_command=interfere_command,
        tries=tries_of(member, roll),
        gm_name=pack_of(member.campaign).gm.name,
        can_nudge=gm and is_open,
        can_void=gm and not roll.event.voided and roll.kind not in _QUIET_KINDS,
    )


def _what_happened(
    roll: Roll, prompts: tuple[PromptView, ...], *, gm: bool, own_keys: Collection[str] = ()
) -> dict[str, Any]:
    """The fields of a CardView that come from the roll's own row."""
    shown = roll.shown
    version = "full" if gm else "open"
    return {
        "kind": roll.kind,
        "post_id": roll.post_id,
        "thread_id": roll.thread_id,
        "slot": roll.slot,
        "parent_id": roll.parent_id,
        "revision": roll.revision,
        "move_id": roll.move_id,
        "title": roll.title,
        "label": roll.label,
        "targets": shown.get("targets", {}).get(version, ""),
        "expression": shown.get("expression", ""),
        "faces": tuple(FaceView(*face) for face in shown.get("faces", ())),
        "terms": _terms(roll, gm=gm),
        "total": _total(roll, gm=gm),
        "tier": roll.tier,
        "tier_name": shown.get("tier_name", ""),
        "tone": shown.get("tone", ""),
        "text": shown.get("text", {}).get(version, ""),
        "lines": _without_repeated_questions(_lines(roll, version, own_keys), prompts),
        "prompts": prompts,
        "void_reason": shown.get("void_reason", ""),
    }


def _terms(roll: Roll, *, gm: bool) -> tuple[TermView, ...]:
    """Players see a secret value as "?", and a secret term not at all."""
    terms = []
    for term in roll.shown.get("terms", ()):
        if gm or not term.get("secret"):
            terms.append(TermView(term["label"], signed(term["value"])))
        elif term["secret"] != "term":
            terms.append(TermView(term["label"], UNKNOWN))
    return tuple(terms)


def _total_is_secret(roll: Roll, *, gm: bool) -> bool:
    return not gm and any(term.get("secret") for term in roll.shown.get("terms", ()))


def _total(roll: Roll, *, gm: bool) -> str:
    if roll.total is None:
        return ""
    if _total_is_secret(roll, gm=gm):
        return UNKNOWN
    return str(roll.total).replace("-", "−")


def _lines(roll: Roll, version: str, own_keys: Collection[str]) -> list[LineView]:
    lines = []
    for line in roll.lines:
        text = line["text"][version]
        is_private = "private_to" in line
        if not text and line.get("private_to") in own_keys:
            text = line.get("for_its_player", "")
        if text:
            question = (line.get("question") or {}).get(version, "")
            gm_only = not (line["text"]["open"] or is_private)
            lines.append(LineView(text, line.get("kind", "note"), gm_only, question, is_private))
    return lines


def _without_repeated_questions(lines: Sequence[LineView], prompts: Sequence[PromptView]) -> tuple[LineView, ...]:
    """A question is said once: as its answer, as its open prompt, or failing both as the pick that asked it."""
    answers = [line for line in lines if line.kind == "answer"]
    asked = [prompt for prompt in prompts if prompt.kind == PromptKind.QUESTION]
    if not answers and not asked:
        return tuple(lines)
    repeated = {answer.question for answer in answers} | {prompt.question for prompt in asked}

    def is_repeated(pick: LineView) -> bool:
        if pick.question:
            return pick.question in repeated
        return released_cards.is_asked_again(
            pick.text, answers=[answer.text for answer in answers], prompts=[prompt.text for prompt in asked]
        )

    return tuple(line for line in lines if line.kind != "pick" or not is_repeated(line))
