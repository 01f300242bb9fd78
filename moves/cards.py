"""Rolls as one reader may see them: plain data for pages, mail and exports."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import NamedTuple

from django.db.models import QuerySet

from campaigns.compiled import prepared
from campaigns.models import Member
from campaigns.packs import pack_of
from moves.access import visible_prompts, visible_rolls
from moves.models import Prompt, PromptKind, PromptState, Roll, RollKind
from moves.prompt_views import PromptView, prompt_views
from rulebook.engine.card_text import signed
from rulebook.names import join, quoted

UNKNOWN = "?"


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

    @property
    def headline(self) -> str:
        who = f"{self.character}: " if self.character else ""
        aimed = f" on {self.targets}" if self.targets else ""
        return f"{who}{self.title}{aimed}{f' ({self.label})' if self.label else ''}"

    @property
    def sentence(self) -> str:
        """The roll in words, without its lines."""
        said = [f"{self.headline}."]
        if self.faces:
            dice = join(f"{face.value}{'' if face.kept else ' (dropped)'}" for face in self.faces)
            added = "".join(f", {term.value} {term.label}" for term in self.terms)
            what = f"{self.expression}: " if self.expression else ""
            total = f", for {self.total}" if self.total else ""
            said.append(f"Rolled {what}{dice}{added}{total}{f': {self.tier_name.lower()}' if self.tier_name else ''}.")
        elif self.total:
            said.append(f"{self.expression} comes to {self.total}.")
        if self.voided:
            said.append(f"Voided by the GM{f': {self.void_reason}' if self.void_reason else '.'}")
        return " ".join(said)


@prepared
def _rolls_in(member: Member, post_ids: list[int]) -> QuerySet[Roll]:
    return visible_rolls(member).filter(post_id__in=post_ids).defer("rolled")


@prepared
def _prompts_on(member: Member, roll_ids: list[int]) -> QuerySet[Prompt]:
    return visible_prompts(member).filter(roll_id__in=roll_ids, state=PromptState.OPEN)


class CardRows(NamedTuple):
    """What cards are made of, as it came through someone's door."""

    rolls: Sequence[Roll]
    prompts: Sequence[Prompt] = ()


def cards_for(member: Member, post_ids: Iterable[int]) -> dict[int, list[CardView]]:
    """By post, in order. One query for the rolls, and one for their prompts if there are any rolls."""
    return cards_by_post(member, card_rows(member, post_ids))


def card_rows(member: Member, post_ids: Iterable[int]) -> CardRows:
    return _with_prompts(member, sorted(_rolls_in(member, list(post_ids)), key=lambda roll: (roll.slot, roll.pk)))


def cards_by_post(member: Member, rows: CardRows) -> dict[int, list[CardView]]:
    by_post: dict[int, list[CardView]] = defaultdict(list)
    for card in _cards(member, rows):
        by_post[card.post_id or 0].append(card)
    return by_post


def card_views(member: Member, rolls: Sequence[Roll], *, with_prompts: bool = True) -> list[CardView]:
    """For rolls from `moves.access.visible_rolls`. Cards with nothing to show this reader are left out."""
    return _cards(member, _with_prompts(member, rolls) if with_prompts else CardRows(rolls))


def _with_prompts(member: Member, rolls: Sequence[Roll]) -> CardRows:
    return CardRows(rolls, _prompts_on(member, [roll.pk for roll in rolls if roll.kind != RollKind.DICE]))


def _cards(member: Member, rows: CardRows) -> list[CardView]:
    by_roll: dict[int | None, list[PromptView]] = defaultdict(list)
    for prompt in prompt_views(member, rows.prompts):
        if prompt.can_answer or not prompt.optional:
            by_roll[prompt.roll_id].append(prompt)
    cards = [_card(member, roll, tuple(by_roll[roll.pk])) for roll in rows.rolls]
    silent = (RollKind.NOTE, RollKind.RULE)
    return [card for card in cards if card.kind not in silent or card.lines or card.prompts or card.text]


def _card(member: Member, roll: Roll, prompts: tuple[PromptView, ...]) -> CardView:
    shown, gm = roll.shown, member.is_gm
    version = "full" if gm else "open"
    persona = roll.character.persona if roll.character else None
    known = persona is not None and (gm or not persona.hidden)
    secret = not gm and any(term.get("secret") for term in shown.get("terms", ()))
    is_open = roll.is_open and not roll.event.voided
    near_miss = shown.get("near_miss", False) and not secret
    helps = _help_commands(member, persona.name) if persona and known and is_open and roll.takes_aid else ("", "")
    return CardView(
        id=roll.pk,
        kind=roll.kind,
        post_id=roll.post_id,
        thread_id=roll.thread_id,
        slot=roll.slot,
        parent_id=roll.parent_id,
        at=roll.event.at,
        audience=roll.event.audience,
        revision=roll.revision,
        move_id=roll.move_id,
        title=roll.title,
        label=roll.label,
        character="" if persona is None else persona.name if known else "Someone",
        character_id=roll.character_id if known else None,
        targets=shown.get("targets", {}).get(version, ""),
        expression=shown.get("expression", ""),
        faces=tuple(FaceView(*face) for face in shown.get("faces", ())),
        terms=tuple(
            TermView(term["label"], UNKNOWN if term.get("secret") and not gm else signed(term["value"]))
            for term in shown.get("terms", ())
            if gm or term.get("secret") != "term"
        ),
        total="" if roll.total is None else UNKNOWN if secret else str(roll.total).replace("-", "−"),
        tier=roll.tier,
        tier_name=shown.get("tier_name", ""),
        tone=shown.get("tone", ""),
        text=shown.get("text", {}).get(version, ""),
        lines=_lines(roll, version, prompts),
        prompts=prompts,
        is_open=is_open,
        voided=roll.event.voided,
        void_reason=shown.get("void_reason", ""),
        mine=persona is not None and member.plays and persona.owner_id == member.pk,
        near_miss=near_miss,
        aid_command=helps[0] if near_miss else "",
        interfere_command=helps[1],
        can_nudge=gm and is_open,
        can_void=gm and not roll.event.voided and roll.kind not in (RollKind.NOTE, RollKind.RULE),
    )


def _lines(roll: Roll, version: str, prompts: tuple[PromptView, ...]) -> tuple[LineView, ...]:
    """A question is said once: as its answer, as its open prompt, or failing both as the pick that asked it."""
    lines = [
        LineView(line["text"][version], line.get("kind", "note"), not line["text"]["open"])
        for line in roll.lines
        if line["text"][version]
    ]
    repeats = [line.text for line in lines if line.kind == "answer"]
    repeats += [prompt.text.partition(": ")[2] for prompt in prompts if prompt.kind == PromptKind.QUESTION]

    def is_repeated(line: LineView) -> bool:
        question = line.text.partition(" asks: ")[2]
        return line.kind == "pick" and bool(question) and any(text.startswith(question) for text in repeats)

    return tuple(line for line in lines if not is_repeated(line))


def _help_commands(member: Member, name: str) -> tuple[str, str]:
    if not member.plays:
        return "", ""
    aid, interfere = (f"/move {move.id} @{quoted(name)}" if move else "" for move in pack_of(member.campaign).assists)
    return aid, interfere
