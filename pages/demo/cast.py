"""The sample's people and characters."""

from collections.abc import Sequence

from accounts.models import User
from campaigns.models import Role
from campaigns.packs import builtin_version
from characters.models import Character
from pages.demo.pictures import hang_the_pictures
from pages.demo.playbooks import fill_in_playbooks
from pages.demo.storyteller import GM, Storyteller
from play import members, sheets
from rulebook.format.base import Gear

BLURB = (
    "Two hundred people live in the shadow of a dam with no lake behind it. One pump still draws water, "
    "and everyone for sixty miles knows it."
)
# Character, player, playbook, the move they picked, colour and highlighted stats.
PARTY = (
    ("Brack", "Theo", "warlord", "leadership", "red", "hard, hot"),
    ("Ansel", "Noor", "stitcher", "seen-worse", "teal", "sharp, cool"),
    ("Moth", "Kit", "listener", "feedback", "purple", "weird, cool"),
)
# Each character's Hx with each of the others.
HX = {"Brack": {"Ansel": 2, "Moth": -1}, "Ansel": {"Brack": 3, "Moth": 1}, "Moth": {"Brack": 1, "Ansel": 2}}


def set_the_table(password: str) -> Storyteller:
    user = User.objects.create_user("gm@example.com", password, name="Marisol")
    gm = members.create_campaign(user=user, name="The Long Dry", pack_version=builtin_version("wasteland"), blurb=BLURB)
    table = Storyteller({GM: gm})
    for name, player, playbook, move, colour, highlighted in PARTY:
        user = User.objects.create_user(f"{name.lower()}@example.com", password, name=player)
        member = members.add_member(gm.campaign, user, Role.PLAYER)
        table.members[name] = member
        table.characters[name] = sheets.create_character(
            member=member,
            name=name,
            playbook=playbook,
            gear_picks={} if playbook == "listener" else {0: [0]},
            move_picks=[move],
            asset_names=["Sluice Dogs"] if playbook == "warlord" else [],
            edits={"highlighted": highlighted},
            opening=True,
        )
        _set_colour(table, name, colour)
    for name, ties in HX.items():
        edits = {}
        for other, value in ties.items():
            other_key = table.characters[other].key
            edits[f"hx.#{other_key}"] = str(value)
        sheets.edit_sheet(member=gm, character_id=table.characters[name].pk, edits=edits, opening=True)
    _add_the_cast(table)
    fill_in_playbooks(table)
    hang_the_pictures(table)
    return table


def _set_colour(table: Storyteller, name: str, colour: str) -> None:
    persona = table.characters[name].persona
    assert persona
    persona.colour = colour
    persona.save(update_fields=["colour"])


def _add_the_cast(table: Storyteller) -> None:
    def add(name: str, kind: str, colour: str, gear: Sequence[Gear] = (), hidden: bool = False, **edits: str) -> None:
        table.characters[name] = sheets.create_character(
            member=table.gm, name=name, kind=kind, gear=gear, hidden=hidden, edits=edits
        )
        _set_colour(table, name, colour)

    add("Mother Tally", "npc", "brown")
    add("Corliss", "npc", "orange", [Gear(name="boathook", harm=3, tags=["hand"])], armor="1")
    add("The Engineer", "npc", "blue", hidden=True)
    add("Saltmen", "gang", "grey", [Gear(name="crossbows", harm=2)], size="medium", armor="1")
    # Brack's playbook came with his gang.
    table.characters["Sluice Dogs"] = Character.objects.get(campaign=table.gm.campaign, persona__name="Sluice Dogs")
    _set_colour(table, "Sluice Dogs", "red")
    add("The Bowser", "vehicle", "green", armor="1", massive="3")
