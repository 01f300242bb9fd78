"""Prompts as one reader may see them: plain data for pages, mail and exports."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from datetime import datetime
from typing import Any, NamedTuple

from campaigns import audiences
from campaigns.models import Member
from campaigns.packs import pack_of
from characters.access import visible_characters
from characters.models import Character
from moves.access import owes
from moves.models import Prompt, PromptKind, Roll
from rulebook.engine import tie_questions
from rulebook.engine.data import Offer
from rulebook.engine.exposure import offer_shows
from rulebook.engine.tracks import IMPROVEMENT
from rulebook.engine.unearned import ADDED_BY_HAND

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
# The kinds whose text is shown even to those who can't answer them.
_READ_BY_ONLOOKERS = (PromptKind.QUESTION, PromptKind.CALL, PromptKind.TURN)
_GIVES_AWAY = "This is private, but your answer can change a sheet that others can see."
# A list with more options than this is folded by playbook, if they have playbooks.
_MOST_UNFOLDED = 12
# A rulebook.engine.data.Offer as JSON, in which a key may be missing if it has its default.
_StoredOffer = Mapping[str, Any]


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
    playbook: str = ""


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
    # For a question on a card: the question alone, without who asks whom.
    question: str = ""
    # For a list whose text does not say how many to pick: "Up to 3" or "Pick 2".
    count_to_show: str = ""
    # An answer can change what those who can't see the prompt see.
    gives_away: bool = False
    # The text without what is only for where the prompt is answered: the warning of that, and a roll's result.
    plain_text: str = ""
    # A question that takes yes or no.
    yes_or_no: bool = False
    # One character put it to another. Its card says it, and its answer is a post.
    is_table_question: bool = False

    @property
    def in_a_line(self) -> str:
        """What a list calls it. One card can ask several questions, so those go by their words."""
        if self.kind == PromptKind.QUESTION:
            return self.plain_text
        return self.title or self.plain_text

    @property
    def options_are_buttons(self) -> bool:
        """One press answers it, where a list has boxes to tick."""
        return self.kind in (PromptKind.HARM, PromptKind.CALL, PromptKind.RULING) or self.topic == ADDED_BY_HAND

    @property
    def options_by_playbook(self) -> list[tuple[str, list[OptionView]]]:
        """Under each name that pages fold away. Those under "" stay in sight."""
        is_long = len(self.options) > _MOST_UNFOLDED
        folds: dict[str, list[OptionView]] = {}
        for option in self.options:
            folds.setdefault(option.playbook if is_long else "", []).append(option)
        return list(folds.items())

    @property
    def seldom_taken(self) -> bool:
        """A standing list about someone yet to be named, such as the PCs in a gang. Pages fold it away."""
        return self.kind == PromptKind.STANDING and len(self.options) > 1 and bool(self.needs)

    @property
    def is_about_ties(self) -> bool:
        """A playbook's questions to the table, or word to their asker of an answer."""
        return self.topic == tie_questions.TOPIC

    @property
    def is_tie_question(self) -> bool:
        return self.is_about_ties and self.kind == PromptKind.QUESTION

    @property
    def needs(self) -> tuple[NeedView, ...]:
        """What any option may ask to have named, an ally before a target."""
        by_role = {}
        for option in self.options:
            for need in option.needs:
                by_role[need.role] = need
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
    if place is None:
        return prompt.event.audience
    return audiences.intersection(prompt.event.audience, place.audience)


def who_owes(prompt: Prompt, gm_name: str = "GM") -> str:
    if prompt.character and prompt.member_id:
        return prompt.character.name
    return f"the {gm_name}"


def prompt_views(
    member: Member, prompts: Iterable[Prompt], known: Iterable[Character] | None = None
) -> list[PromptView]:
    """For prompts from `moves.access`. It takes a query only if one needs a name and `known` is not given."""
    rows = list(prompts)
    if known is None and any(must_name_someone(member, prompt) for prompt in rows):
        known = visible_characters(member).filter(persona__retired_at=None)
    candidates = [Candidate(character.key, character.name, character.is_pc) for character in known or ()]
    return [_view(member, prompt, candidates) for prompt in rows]


def must_name_someone(member: Member, prompt: Prompt) -> bool:
    has_needs = any(option.get("needs") for option in prompt.offer.get("options", ()))
    return has_needs and (member.is_gm or owes(member, prompt))


def _view(member: Member, prompt: Prompt, candidates: list[Candidate]) -> PromptView:
    offer = prompt.offer
    version = "full" if member.is_gm else "open"
    mine = owes(member, prompt)
    can_answer = prompt.is_open and (mine or member.is_gm)
    text = question = ""
    if can_answer or prompt.kind in _READ_BY_ONLOOKERS:
        text = offer["text"][version]
        question = _question(offer, version)
    plain_text = text
    if can_answer and (result := _result_without_a_post(prompt.roll, version)):
        text = f"{result}\n{text}"
    gives_away = can_answer and _gives_away(member, prompt)
    if gives_away:
        # In the text, so that it is read wherever the prompt is answered, in mail too.
        text += f"\n{_GIVES_AWAY}"
    title = prompt.roll.title if prompt.roll else ""
    waiting_for = _WAITING_FOR[PromptKind(prompt.kind)]
    if prompt.topic == IMPROVEMENT and prompt.kind == PromptKind.PICK:
        title = "Improvement"
        waiting_for = "an improvement"
    if prompt.topic == tie_questions.TOPIC:
        title = "Shared past"
    controls = _controls(member, prompt, version, candidates) if can_answer else {}
    return PromptView(
        id=prompt.pk,
        campaign_id=prompt.campaign_id,
        revision=prompt.revision,
        kind=prompt.kind,
        topic=prompt.topic,
        title=title,
        text=text,
        question=question,
        who=who_owes(prompt, pack_of(member.campaign).gm.name),
        waiting_for=waiting_for,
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
        gives_away=gives_away,
        plain_text=plain_text,
        is_table_question=prompt.is_table_question,
        waiting_sums=_sums(offer, version),
        **controls,
    )


def _result_without_a_post(roll: Roll | None, version: str) -> str:
    """What a roll at a session's start came to, since no card stands above its prompt to say why it is asked."""
    if roll is None or roll.post_id or not roll.tier:
        return ""
    text = roll.shown.get("text", {}).get(version, "")
    return f"{roll.shown.get('tier_name', '')}. {text}".strip()


def _gives_away(member: Member, prompt: Prompt) -> bool:
    if audience_of(prompt) == audiences.EVERYONE or prompt.is_table_question:
        return False
    return offer_shows(pack_of(member.campaign), Offer.model_validate(prompt.offer))


def _question(offer: _StoredOffer, version: str) -> str:
    question = offer.get("data", {}).get("question")
    # An import does not check what is inside an offer's `data`.
    if not isinstance(question, dict):
        return ""
    return str(question.get(version, ""))


def _sums(offer: _StoredOffer, version: str) -> tuple[str, ...]:
    return tuple(text[version] for text in offer.get("sums", ()))


def _controls(member: Member, prompt: Prompt, version: str, candidates: list[Candidate]) -> dict[str, Any]:
    """The fields of a PromptView that only someone who can answer it is given."""
    offer = prompt.offer
    data = offer.get("data", {})
    controls = {
        "can_pass": can_pass(prompt),
        "opens_in_picker": opens_in_picker(prompt),
        "options": _options(offer, version),
        "least": offer.get("least", 1),
        "most": offer.get("most", 1),
        "count_to_show": _count_to_show(prompt),
        "yes_or_no": bool(data.get("yes_or_no")),
        "may": offer.get("may", False),
        "sums": tuple(zip(_sums(offer, version), data.get("totals", ()), strict=True)),
        "stats": tuple((stat, name) for stat, name in data.get("stats", ())),
    }
    if limits := offer.get("number"):
        controls["number"] = (limits["min"], limits["max"])
    if must_name_someone(member, prompt):
        controls["candidates"] = tuple(other for other in candidates if other.key != offer.get("about"))
    return controls


def _count_to_show(prompt: Prompt) -> str:
    offer = prompt.offer
    most = offer.get("most", 1)
    if prompt.kind != PromptKind.PICK or most <= 1:
        return ""
    # The engine ends a list's text with "Choose 2." or the like, unless it is of improvements or any number will do.
    choose = offer.get("choose")
    if choose and choose.get("count") != "any" and choose.get("list") != IMPROVEMENT:
        return ""
    if offer.get("least", 1) < most:
        return f"Up to {most}"
    return f"Pick {most}"


def _options(offer: _StoredOffer, version: str) -> tuple[OptionView, ...]:
    options = []
    for number, option in enumerate(offer.get("options", ()), 1):
        if option.get("hidden"):
            continue
        view = OptionView(
            number=number,
            text=option["text"][version],
            stacks=option.get("stacks", 1),
            blocked=option.get("blocked", ""),
            ticked=number in offer.get("ticked", ()),
            needs=tuple(_need(need) for need in option.get("needs", ())),
            playbook=option.get("playbook", ""),
        )
        options.append(view)
    return tuple(options)


def _need(need: Mapping[str, Any]) -> NeedView:
    return NeedView(role=need.get("role", "target"), pc=need.get("pc", False), optional=need.get("optional", False))
