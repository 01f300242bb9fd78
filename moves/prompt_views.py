"""Prompts as one reader may see them: plain data for pages, mail and exports."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from datetime import datetime
from typing import Any, NamedTuple

from campaigns import audiences
from campaigns.models import Member
from characters.access import visible_characters
from characters.models import Character
from moves.access import owes
from moves.models import Prompt, PromptKind
from rulebook.engine.tracks import IMPROVEMENT

_WAITING_FOR = {
    PromptKind.PICK: "a choice",
    PromptKind.HARM: "harm to confirm",
    PromptKind.QUESTION: "an answer",
    PromptKind.RULING: "a modifier",
    PromptKind.CALL: "a move",
    PromptKind.STANDING: "an offer",
    PromptKind.REMINDER: "a move",
    PromptKind.CORRECTION: "a correction",
    PromptKind.TURN: "a post",
}


class NeedView(NamedTuple):
    """A character to name: an ally or a target."""

    role: str
    pc: bool
    optional: bool


class OptionView(NamedTuple):
    number: int
    text: str
    stacks: int
    blocked: str
    ticked: bool
    needs: tuple[NeedView, ...]


class Candidate(NamedTuple):
    key: str
    name: str
    is_pc: bool


@dataclass(frozen=True)
class PromptView:
    """Without `can_answer` it holds only who is waited on and for what."""

    id: int
    campaign_id: int
    revision: int
    kind: str
    topic: str
    # The card that it belongs to, or "".
    title: str
    text: str
    # "Vega", or "the GM".
    who: str
    waiting_for: str
    member_id: int | None
    character_id: int | None
    thread_id: int | None
    thread_title: str
    post_id: int | None
    roll_id: int | None
    since: datetime
    nudged_at: datetime | None
    audience: str
    optional: bool
    mine: bool
    can_answer: bool
    # For harm that waits for the GM: each sum, as this reader may see it.
    waiting_sums: tuple[str, ...] = ()
    can_pass: bool = False
    opens_in_picker: bool = False
    options: tuple[OptionView, ...] = ()
    least: int = 1
    most: int = 1
    # The list can be declined.
    may: bool = False
    # The least and most, where the answer is a number.
    number: tuple[int, int] | None = None
    # For harm: each sum, and the amount that the GM can change.
    sums: tuple[tuple[str, int], ...] = ()
    # For a called move: the stats (id, name) to pick from.
    stats: tuple[tuple[str, str], ...] = ()
    candidates: tuple[Candidate, ...] = ()

    @property
    def seldom_taken(self) -> bool:
        """A standing list about someone yet to be named, such as the PCs in a gang. Pages fold it away."""
        return self.kind == PromptKind.STANDING and len(self.options) > 1 and bool(self.needs)

    @property
    def needs(self) -> tuple[NeedView, ...]:
        """What any option may ask to have named, an ally before a target."""
        by_role = {need.role: need for option in self.options for need in option.needs}
        return tuple(by_role[role] for role in sorted(by_role))


def can_pass(prompt: Prompt) -> bool:
    return prompt.optional or prompt.offer.get("may", False) or prompt.kind in (PromptKind.TURN, PromptKind.CALL)


def opens_in_picker(prompt: Prompt) -> bool:
    """A one-off move, an offer and a move at a set price are made on their cards alone."""
    frame = prompt.offer.get("frame") or {}
    on_card = prompt.optional or frame.get("custom") or frame.get("fee")
    return prompt.kind == PromptKind.CALL and bool(prompt.thread_id) and not on_card


def audience_of(prompt: Prompt) -> str:
    place = prompt.event.place
    return audiences.intersection(prompt.event.audience, place.audience if place else audiences.EVERYONE)


def prompt_views(
    member: Member, prompts: Iterable[Prompt], known: Iterable[Character] | None = None
) -> list[PromptView]:
    """For prompts from `moves.access`. It takes a query only if one needs a name and `known` is not given."""
    rows = list(prompts)
    naming = [
        p for p in rows if any(o.get("needs") for o in p.offer.get("options", ())) and (member.is_gm or owes(member, p))
    ]
    if known is None:
        known = visible_characters(member).filter(persona__retired_at=None) if naming else ()
    candidates = [Candidate(one.key, one.name, one.is_pc) for one in known]
    return [_view(member, prompt, candidates if prompt in naming else []) for prompt in rows]


def _view(member: Member, prompt: Prompt, candidates: list[Candidate]) -> PromptView:
    offer, version = prompt.offer, "full" if member.is_gm else "open"
    mine = owes(member, prompt)
    can_answer = prompt.is_open and (mine or member.is_gm)
    told = can_answer or prompt.kind in (PromptKind.QUESTION, PromptKind.CALL, PromptKind.TURN)
    improves = prompt.topic == IMPROVEMENT and prompt.kind == PromptKind.PICK
    return PromptView(
        id=prompt.pk,
        campaign_id=prompt.campaign_id,
        revision=prompt.revision,
        kind=prompt.kind,
        topic=prompt.topic,
        title="Improvement" if improves else prompt.roll.title if prompt.roll else "",
        text=offer["text"][version] if told else "",
        who=prompt.character.name if prompt.character and prompt.member_id else "the GM",
        waiting_for="an improvement" if improves else _WAITING_FOR[PromptKind(prompt.kind)],
        member_id=prompt.member_id,
        character_id=prompt.character_id,
        thread_id=prompt.thread_id,
        thread_title=prompt.thread.title if prompt.thread else "",
        post_id=prompt.roll.post_id if prompt.roll else None,
        roll_id=prompt.roll_id,
        since=prompt.created_at,
        nudged_at=prompt.nudged_at,
        audience=audience_of(prompt),
        optional=prompt.optional,
        mine=mine,
        can_answer=can_answer,
        waiting_sums=tuple(text[version] for text in offer.get("sums", ())),
        **(_controls(prompt, version, candidates) if can_answer else {}),
    )


def _controls(prompt: Prompt, version: str, candidates: list[Candidate]) -> dict[str, Any]:
    offer = prompt.offer
    data: Mapping[str, Any] = offer.get("data", {})
    options = tuple(
        OptionView(
            number,
            option["text"][version],
            option.get("stacks", 1),
            option.get("blocked", ""),
            number in offer.get("ticked", ()),
            tuple(
                NeedView(n.get("role", "target"), n.get("pc", False), n.get("optional", False))
                for n in option.get("needs", ())
            ),
        )
        for number, option in enumerate(offer.get("options", ()), 1)
        if not option.get("hidden")
    )
    number = offer.get("number")
    return {
        "can_pass": can_pass(prompt),
        "opens_in_picker": opens_in_picker(prompt),
        "options": options,
        "least": offer.get("least", 1),
        "most": offer.get("most", 1),
        "may": offer.get("may", False),
        "number": (number["min"], number["max"]) if number else None,
        "sums": tuple(zip((text[version] for text in offer.get("sums", ())), data.get("totals", ()), strict=True)),
        "stats": tuple((stat, name) for stat, name in data.get("stats", ())),
        "candidates": tuple(one for one in candidates if one.key != offer.get("about")),
    }
