"""Taking a called move to the picker, which has controls that its card lacks: weapon, bonuses, spell, ammo."""

from campaigns.models import Member
from characters.access import visible_characters
from moves import answers
from moves.models import Prompt
from moves.prompt_views import opens_in_picker
from play.forms import Given
from rulebook.engine.data import Offer
from rulebook.errors import Refusal
from threads.access import access_thread
from threads.drafts import get_draft, save_draft


def draft_call(member: Member, call: Prompt, given: Given) -> None:
    """Put the move in the member's draft, with all that the GM and the card have said. The draft keeps its text."""
    answers.check_open(call, given.revision)
    frame = Offer.model_validate(call.offer).frame
    if not (opens_in_picker(call) and frame and call.thread_id):
        raise Refusal("That one is answered on its card.")
    known = {character.key: character for character in visible_characters(member)}
    targets = given.reply.names or frame.targets or [frame.ally]
    action_id = f"move:{frame.move}"
    picked: dict[str, str | list[str]] = {
        "do": action_id,
        "for": action_id,
        "target": [key for key in targets if key in known],
        "stat": frame.stat or given.stat,
        "mode": frame.mode,
    }
    if frame.bonus:
        picked["bonus"] = f"{frame.bonus:+}"
    if call.event.audience:
        picked["secret"] = "yes"
    for name, value in frame.inputs.items():
        picked[f"in-{name}"] = str(value)

    thread = access_thread(member, call.thread_id)
    draft = get_draft(member, thread)
    text = draft.text if draft else ""
    mover = known.get(frame.mover)
    persona_id = mover.persona_id if mover else None
    save_draft(member, thread, text=text, persona_id=persona_id, move=picked)
