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
    known = {one.key: one for one in visible_characters(member)}
    named = given.reply.names or frame.targets or [frame.ally]
    move: dict[str, str | list[str]] = {
        "do": f"move:{frame.move}",
        "for": f"move:{frame.move}",
        "target": [known[key].name for key in named if key in known],
        "stat": frame.stat or given.stat,
        "bonus": f"{frame.bonus:+}" if frame.bonus else "",
        "mode": frame.mode,
        "secret": "yes" if call.event.audience else "",
        **{f"in-{name}": str(value) for name, value in frame.inputs.items()},
    }
    thread = access_thread(member, call.thread_id)
    draft, mover = get_draft(member, thread), known.get(frame.mover)
    save_draft(
        member, thread, text=draft.text if draft else "", persona_id=mover.persona_id if mover else None, move=move
    )
