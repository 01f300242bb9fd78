"""The sheet of a new character, drawn by the real sheet's code, for rules that no campaign plays yet."""

from django.template.loader import render_to_string
from django.utils.safestring import SafeString

from campaigns.models import Campaign, Member, Persona, Role
from characters.ledger import Roster
from characters.models import Character
from characters.view_builder import Describer
from pages.campaign.reference.harm import harm_for
from pages.campaign.sheet.layout import lay_out
from pages.campaign.sheet.moves import moves_of
from pages.campaign.sheet.parts import Parts
from pages.campaign.sheet.tallies import uses_of
from rulebook.dice import FixedDice
from rulebook.engine.new_sheets import fill_in, take_playbook
from rulebook.engine.opening_values import open_sheet
from rulebook.engine.world import World
from rulebook.errors import Refusal
from rulebook.format.pack import Pack
from rulebook.format.sheet import Playbook
from rulebook.sheets import Sheet

_KEY = "sample"
_NAME = "A new character"


def sample_sheet(pack: Pack, book: Playbook | None) -> SafeString:
    """The pack must have no faults. Nothing is stored."""
    campaign = Campaign(pk=0)
    campaign.unsaved_pack = pack
    # A spectator, so that the sheet has no buttons.
    member = Member(pk=0, campaign=campaign, seat=0, role=Role.SPECTATOR)
    persona = Persona(pk=0, name=book.names[0] if book and book.names else _NAME)
    try:
        fields = _opening_sheet(pack, book).fields
    except Refusal as refusal:
        return render_to_string("pack_editor/_sample_sheet.html", {"refusal": refusal.message})
    character = Character(pk=0, key=_KEY, kind="pc", persona=persona, fields=fields)
    roster = Roster(campaign, only=[character])
    view = Describer(member, roster).sheet(character)
    parts = Parts(member, view.id, view.sections, None, can_edit=False)
    context = {
        "member": member,
        "pack": pack,
        "sheet": view,
        "persona": persona,
        "layout": lay_out(pack, view),
        "parts": parts,
        "gear": [(item, uses_of(item), None) for item in view.gear],
        "spells": [(spell, None) for spell in view.spells],
        "moves": moves_of(member, view),
        "harm_rules": harm_for(pack, "pc"),
        "asked": _asked_in_making(book) if book else {},
    }
    return render_to_string("pack_editor/_sample_sheet.html", context)


def _asked_in_making(book: Playbook) -> dict[str, list[str]]:
    """What a finished sheet no longer shows, but whoever checks a playbook looks for."""
    looks = [row for section in book.sections if section.id == "look" for row in section.suggestions]
    return {"Looks to pick from": looks, "To ask the table": [question.text for question in book.tie_questions]}


def _opening_sheet(pack: Pack, book: Playbook | None) -> Sheet:
    """Wherever there is a choice of stats, gear or moves, the first are taken."""
    sheet = Sheet(_KEY, _NAME, "pc")
    world = World(pack, {_KEY: sheet}, FixedDice(1), by_gm=True)
    open_sheet(world, sheet)
    stats = {}
    if book:
        gear_picks = {}
        for place, choice in enumerate(book.gear_choices):
            gear_picks[place] = range(min(choice.count, len(choice.options)))
        take_playbook(world, sheet, book, 0, gear_picks, book.later_moves[: book.pick_moves])
        stats = {f"stats.{stat.id}": f"={value}" for stat, value in zip(pack.stats, book.stat_array, strict=False)}
    fill_in(world, sheet, stats)
    return sheet
