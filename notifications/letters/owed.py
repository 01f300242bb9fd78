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
# As in "/choose N N N N".
_MOST_PICKS_SHOWN = 4


def title_of(prompt: PromptView) -> str:
    title = prompt.title or prompt.waiting_for.capitalize()
    if prompt.member_id and prompt.character_id:
        return f"{title}, for {prompt.who}"
    return title


def how_to_answer(prompt: PromptView) -> str:
    """The shape of the command. It holds no real pick, which someone might send as it stands."""
    if prompt.kind == PromptKind.CALL:
        return _how_to_take_a_call(prompt)
    if prompt.is_tie_question:
        return "/answer N YOUR WORDS"
    if prompt.options and not prompt.number:
        return _how_to_pick(prompt)
    if prompt.number:
        return "/answer NUMBER"
    if prompt.is_table_question:
        return "YOUR ANSWER, or /pass"
    if prompt.kind == PromptKind.QUESTION:
        return "/answer YOUR ANSWER"
    if prompt.kind == PromptKind.REMINDER and prompt.thread_id:
        return "WHAT HAPPENS"
    if prompt.kind == PromptKind.TURN:
        return "WHAT YOU DO, or /pass"
    return ""


def _how_to_take_a_call(prompt: PromptView) -> str:
    # A move is made in a post, and with no thread a reply makes none.
    if not prompt.thread_id:
        return ""
    command = "/choose 1"
    if prompt.needs:
        command += " @Name"
    if prompt.stats:
        command += " +STAT"
    return command


def _how_to_pick(prompt: PromptView) -> str:
    placeholders = ["N"] * min(prompt.most, _MOST_PICKS_SHOWN)
    command = "/choose " + " ".join(placeholders)
    if any(not need.optional for need in prompt.needs):
        command += " @Name"
    return command


def _nameable(prompt: PromptView) -> list[str]:
    """What the site's form offers in a list, if that is short enough to be of help."""
    only_pcs = all(need.pc for need in prompt.needs)
    names = [candidate.name for candidate in prompt.candidates if candidate.is_pc or not only_pcs]
    if len(names) > _MOST_NAMES:
        return []
    return names


def owed_for(member: Member, prompt: PromptView, *, by_reply: bool = False, mailto: str = "") -> Owed:
    lines = [prompt.text]
    lines += [text for text, _ in prompt.sums]
    if prompt.number:
        lines.append(f"A number from {prompt.number[0]} to {prompt.number[1]}.")
    how = ""
    if by_reply or mailto:
        how = how_to_answer(prompt)
        if names := _nameable(prompt):
            choices = join(names, "or")
            lines.append(f"You can name {choices}.")
    return Owed(
        label="If you like" if prompt.optional else "Waiting on you",
        title=title_of(prompt),
        words="\n".join(filter(None, lines)),
        options=_numbered_options(prompt),
        url=prompt_link(member, prompt.id),
        how=how,
        mailto=mailto,
    )


def _numbered_options(prompt: PromptView) -> list[tuple[int, str]]:
    options = []
    for option in prompt.options:
        text = option.text
        if option.blocked:
            text += f" ({option.blocked})"
        options.append((option.number, text))
    return options


def sheets_of(member: Member, character_ids: Iterable[int | None]) -> list[Listing]:
    """Only the member's own characters."""
    wanted = set(character_ids) - {None}
    if not wanted:
        return []
    listings = []
    for sheet in sheets_for(member):
        if sheet.id in wanted and _plays(member, sheet.character.persona) and sheet.summary:
            listings.append(Listing(f"{sheet.name}’s sheet", list(sheet.summary_lines)))
    return listings


def _plays(member: Member, persona: Persona | None) -> bool:
    return persona is not None and persona.owner_id == member.pk
