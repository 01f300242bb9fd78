"""Changes to who a character is and who plays them. Their numbers change in `play.sheets`."""

from django.http import Http404
from django.utils import timezone

from campaigns import form_text, seats
from campaigns.access import require_gm
from campaigns.events import acting
from campaigns.languages import read_languages
from campaigns.models import Member, Persona
from characters.access import access_character, can_edit
from characters.ledger import Roster, keys_owned_by
from moves import handed_holds
from moves.closure import follow_persona
from moves.game import Game
from play.characters import check_name, check_room_for_a_pc
from play.members import give_persona
from rulebook.errors import Refusal
from rulebook.names import fold
from threads.markup import COLOURS
from threads.world.entries import check_has_one_page, follow_character


def access_editable_persona(member: Member, character_id: int) -> Persona:
    """A player's own character, or that character's gang, vehicle or companion. For a GM, anyone."""
    character = access_character(member, character_id)
    is_editable = can_edit(member, character) or character.key in keys_owned_by(member, Roster(member.campaign))
    if character.persona is None or not is_editable:
        raise Http404
    return character.persona


def describe(*, member: Member, character_id: int, name: str, colour: str, languages: str | None = None) -> Persona:
    """Only a GM gives a language, because knowing one opens what is said in it."""
    name = form_text.name(name)
    if colour and colour not in COLOURS:
        raise Refusal("Choose one of the colours.", field="colour")
    with acting(member):
        persona = access_editable_persona(member, character_id)
        if name != persona.name:
            check_name(member, name, persona)
        if languages is not None:
            require_gm(member)
            persona.languages = read_languages(languages)
        persona.name = name
        persona.colour = colour
        persona.save(update_fields=["name", "colour", "languages"])
        follow_character(persona)
        return persona


def hide(*, member: Member, character_id: int, hidden: bool) -> Persona:
    with acting(member):
        require_gm(member)
        persona = access_editable_persona(member, character_id)
        if hidden and (persona.owner_id or persona.character.is_pc):
            raise Refusal(f"{persona.name} belongs to the players, so can’t be hidden from them.")
        # A player, who could not know of this one, may have taken the name meanwhile.
        if not hidden and _has_known_namesake(persona):
            raise Refusal(f"The players know of another {persona.name}. Rename one of the two first.")
        persona.hidden = hidden
        persona.save(update_fields=["hidden"])
        follow_character(persona)
        if not hidden:
            check_has_one_page(persona)
        return persona


def _has_known_namesake(persona: Persona) -> bool:
    known = Persona.objects.filter(campaign_id=persona.campaign_id, hidden=False).exclude(pk=persona.pk)
    return any(fold(name) == fold(persona.name) for name in known.values_list("name", flat=True))


def retire(*, member: Member, character_id: int, retired: bool) -> Persona:
    """A retired character keeps their sheet and posts, and takes no part in play."""
    with acting(member):
        persona = access_editable_persona(member, character_id)
        was_retired = persona.retired_at is not None
        if was_retired and not retired and persona.character.is_pc:
            check_room_for_a_pc(member)
        if retired != was_retired:
            persona.retired_at = timezone.now() if retired else None
            persona.save(update_fields=["retired_at"])
            follow_persona(persona)
        return persona


def hand_on(*, member: Member, character_id: int, seat: int | None) -> Persona:
    """Give the character to whoever has the seat, or with none to the GMs."""
    with acting(member):
        require_gm(member)
        persona = access_editable_persona(member, character_id)
        owner = None
        if seat is not None:
            owner = seats.access_seat(member, seat)
            if not owner.plays:
                raise Refusal(f"{owner.name} is a spectator. Make them a player first.", field="seat")
            if persona.hidden:
                raise Refusal(f"{persona.name} is hidden from the players. Reveal them first.", field="seat")
        persona.shelved_at = None
        persona.save(update_fields=["shelved_at"])
        give_persona(persona, owner)
        if owner:
            handed_holds.show_to(Game(member), persona.character, owner)
        return persona
