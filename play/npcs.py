"""Quick ways to an NPC: a name from the pack's lists, or a copy of another."""

import secrets
from itertools import count

from django.http import Http404

from campaigns.access import require_gm, visible_personas
from campaigns.events import acting
from campaigns.models import EventKind, Member
from campaigns.packs import pack_of
from characters.access import access_character
from characters.models import Character
from characters.models.sheets import CHARACTER_MADE
from moves.game import Game, Spot
from moves.recorder import Recorder
from play.characters import create_character
from play.world import copy_text
from rulebook.engine.copies import copy_sheet
from rulebook.errors import Refusal
from rulebook.names import fold

_LONGEST_STEM = 75


def suggested_names(member: Member) -> list[tuple[str, str]]:
    """Each of the pack's names that nobody in the campaign has, with the name of its list."""
    taken = _names_taken(member)
    suggested = []
    for name_list in pack_of(member.campaign).name_lists:
        suggested += [(name, name_list.name) for name in name_list.names if fold(name) not in taken]
    return suggested


def name_or_drawn(member: Member, name: str, list_id: str) -> str:
    """What was typed or, failing that, a name from one of the pack's lists. It repeats one only when all are used."""
    if name.strip() or not list_id:
        return name
    lists = pack_of(member.campaign).name_lists
    names = next((name_list.names for name_list in lists if name_list.id == list_id), None)
    if not names:
        raise Refusal("These rules have no names in that list. Choose another, or type a name.", field="name")
    taken = _names_taken(member)
    unused = [name for name in names if fold(name) not in taken]
    if unused:
        return secrets.choice(unused)
    return next_name_after(member, secrets.choice(names))


def next_name_after(member: Member, name: str) -> str:
    """The first that is free of "Raider 2", "Raider 3" and so on."""
    stem, _, number = name.rpartition(" ")
    if not (stem and number.isdigit()):
        stem = name
    taken = _names_taken(member)
    numbered = (f"{stem[:_LONGEST_STEM]} {number}" for number in count(2))
    return next(name for name in numbered if fold(name) not in taken)


def access_original(member: Member, character_id: int) -> Character:
    """A character that this member may copy: for a GM, any but a PC."""
    require_gm(member)
    character = access_character(member, character_id)
    if character.is_pc:
        raise Http404
    return character


def copy_character(*, member: Member, character_id: int, name: str) -> Character:
    """The copy is the GM's. It is hidden if the original is, and so are its numbers."""
    with acting(member):
        original = access_original(member, character_id)
        assert original.persona
        copy = create_character(member=member, name=name, kind=original.kind, hidden=original.persona.hidden)
        assert copy.persona
        copy.shown = original.shown
        copy.save(update_fields=["shown"])
        copy.persona.colour = original.persona.colour
        copy.persona.languages = original.persona.languages
        copy.persona.save(update_fields=["colour", "languages"])

        game = Game(member)
        world = game.world(Spot())
        copy_sheet(world, world.sheets[original.key], world.sheets[copy.key])
        recorder = Recorder(game, world, Spot())
        recorder.result(world.result, game.event(EventKind.SHEET, Spot(), note=CHARACTER_MADE), None)
        recorder.save()
        copy_text(member=member, original=original.persona, to=copy.persona)
        return game.roster.characters[copy.key]


def _names_taken(member: Member) -> set[str]:
    return set(map(fold, visible_personas(member).values_list("name", flat=True)))
