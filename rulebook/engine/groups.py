"""What harm does to a gang: whether it holds together, and what its PCs share in."""

from rulebook.engine.card_text import compose
from rulebook.engine.data import Frame
from rulebook.engine.world import World
from rulebook.format.effects import Choose, Inflict, Need, Option
from rulebook.format.mechanisms import Groups
from rulebook.sheets import Sheet


def after_gang_harm(world: World, gang: Sheet, amount: int, commander: str) -> None:
    """`commander` is whoever was fighting with the gang, who counts as its leader."""
    rules = world.pack.groups
    if rules is None or not amount:
        return
    if gang.number("harm") > holds_up_to(rules, gang) and not gang.has("broken"):
        if holder := _holder(world, rules, gang, commander):
            text = "{gang} has taken enough to break, and holds only while {who} holds it together."
            who = "its leader" if holder is gang else holder
            world.remind(compose(text, gang=gang, who=who), about=gang.key)
        else:
            world.put(gang, "is.broken", True)
    if rules.members_share_harm and world.party:
        options = [
            _share("A PC who leads it or stands out", amount),
            _share("Any other PC in it", amount - 1),
        ]
        offer = Choose(who="gm", standing=True, repeat=True, options=options, text="Was a PC among {mover}?")
        world.later(Frame(mover=gang.key, topic=rules.word), [offer])


def holds_up_to(rules: Groups, gang: Sheet) -> int:
    """The most harm that the gang can take without breaking."""
    if isinstance(rules.holds_up_to, int):
        return rules.holds_up_to
    return rules.holds_up_to.get(gang.fields.get("leader", "strong"), 0)


def _holder(world: World, rules: Groups, gang: Sheet, commander: str) -> Sheet | None:
    """Who can keep the gang from breaking. A tag on the gang itself stands for a leader who has no sheet."""
    leader = world.sheets.get(gang.fields.get("led_by", ""))
    for sheet in (leader, world.sheets.get(commander), gang):
        if sheet and any(sheet.tagged(name) or f"move.{name}" in sheet.fields for name in rules.held_by):
            return sheet
    return None


def _share(who: str, amount: int) -> Option:
    harm = Inflict(by="nobody", amount=amount, ap=True, label="with the gang")
    return Option(text=f"{who} suffers {amount}", needs=[Need(pc=True)], effects=[harm])
