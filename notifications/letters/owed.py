"""Prompts and sheets in a mail."""

from collections.abc import Iterable

from campaigns.models import Member, Persona
from characters.sheet_views import sheets_for
from moves.models import PromptKind
from moves.prompt_views import PromptView
from notifications.letters.letter import Listing, Owed
from notifications.links import prompt_link
from rulebook.names import join

MOST_PROMPTS = 10
_MOST_NAMES = 12


def title_of(prompt: PromptView) -> str:
    what = prompt.title or prompt.waiting_for.capitalize()
    return f"{what}, for {prompt.who}" if prompt.member_id and prompt.character_id else what


def how_to_answer(prompt: PromptView) -> str:
    """The shape of the command. It holds no real pick, which someone might send as it stands."""
    if prompt.kind == PromptKind.CALL:
        stat = " +STAT" if prompt.stats else ""
        return f"/choose 1{' @Name' if prompt.needs else ''}{stat}" if prompt.thread_id else ""
    if prompt.options and not prompt.number:
        naming = " @Name" if any(not need.optional for need in prompt.needs) else ""
        return f"/choose {' '.join('N' * min(prompt.most, 4))}{naming}"
    if prompt.number:
        return "/answer NUMBER"
    if prompt.kind == PromptKind.QUESTION:
        return "/answer YOUR ANSWER"
    if prompt.kind == PromptKind.REMINDER and prompt.thread_id:
        return "WHAT HAPPENS"
    if prompt.kind == PromptKind.TURN:
        return "WHAT YOU DO, or /pass"
    return ""


def _nameable(prompt: PromptView) -> list[str]:
    """What the site's form offers in a list, if that is short enough to be of help."""
    only_pcs = all(need.pc for need in prompt.needs)
    names = [one.name for one in prompt.candidates if one.is_pc or not only_pcs]
    return names if len(names) <= _MOST_NAMES else []


def owed_for(member: Member, prompt: PromptView, *, by_reply: bool = False, mailto: str = "") -> Owed:
    words = [prompt.text, *(text for text, _ in prompt.sums)]
    if prompt.number:
        words.append(f"A number from {prompt.number[0]} to {prompt.number[1]}.")
    if (by_reply or mailto) and (names := _nameable(prompt)):
        words.append(f"You can name {join(names, 'or')}.")
    return Owed(
        label="If you like" if prompt.optional else "Waiting on you",
        title=title_of(prompt),
        words="\n".join(filter(None, words)),
        options=[(one.number, f"{one.text} ({one.blocked})" if one.blocked else one.text) for one in prompt.options],
        url=prompt_link(member, prompt.id),
        how=how_to_answer(prompt) if by_reply or mailto else "",
        mailto=mailto,
    )


def sheets_of(member: Member, character_ids: Iterable[int | None]) -> list[Listing]:
    """Only the member's own characters."""
    wanted = set(character_ids) - {None}
    sheets = sheets_for(member) if wanted else []
    own = [sheet for sheet in sheets if sheet.id in wanted and _plays(member, sheet.character.persona)]
    return [Listing(f"{sheet.name}’s sheet", sheet.summary.split("; ")) for sheet in own if sheet.summary]


def _plays(member: Member, persona: Persona | None) -> bool:
    return persona is not None and persona.owner_id == member.pk
