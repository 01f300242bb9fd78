"""Starting a move from a sheet: it is picked in the draft of the scene where the character is playing."""

from campaigns.events import acting
from campaigns.models import Member, Persona
from characters.access import access_character
from play.picker import speaker_for
from play.sheet_commands import latest_scene
from rulebook.errors import Refusal
from threads.access import visible_threads, why_not_post
from threads.drafts import get_draft, save_draft
from threads.models import Thread, ThreadKind


def start_move(*, member: Member, character_id: int, move_id: str) -> Thread:
    """Nothing is rolled or posted. What the draft says stays, as it does when another move is chosen in the picker."""
    with acting(member):
        persona = access_character(member, character_id).persona
        if persona is None or persona.retired_at:
            raise Refusal("A character who has retired makes no moves.")
        offered = speaker_for(member=member, persona_id=persona.pk).offered_moves()
        if all(move.id != move_id for move in offered):
            raise Refusal(f"That is not a move that {persona.name} can make now.")
        scene = latest_scene(member, persona) or _likely_scene(member, persona)
        draft = get_draft(member, scene)
        text = draft.text if draft else ""
        picked = dict(draft.move) if draft else {}
        picked["do"] = [f"move:{move_id}"]
        save_draft(member, scene, text=text, persona_id=persona.pk, move=picked)
        return scene


def _likely_scene(member: Member, persona: Persona) -> Thread:
    """The newest scene with the character in its cast or, for a newcomer, the newest that is open to everyone."""
    scenes = visible_threads(member).filter(kind=ThreadKind.SCENE, closed=False, archived=False).order_by("-pk")
    scene = scenes.filter(cast=persona).first()
    if scene is None:
        scene = next((scene for scene in scenes if not scene.is_limited), None)
    if scene is None:
        raise Refusal(f"A move is made in a scene, and none is open to {persona.name}. Start one under Threads.")
    if reason := why_not_post(member, scene):
        raise Refusal(f"“{scene.title}”: {reason}")
    return scene
