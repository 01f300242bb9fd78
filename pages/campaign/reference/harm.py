"""A pack's harm model and its other mechanisms, put into words."""

from collections.abc import Iterator

from pages.campaign.reference.entries import Entry, Listing, Row
from pages.campaign.sheet_text import LEADERS, kind_name
from rulebook.format.mechanisms import Groups, Meaning
from rulebook.format.pack import Pack


def harm_entries(pack: Pack) -> Iterator[Entry]:
    harm = pack.harm
    if rows := list(_model(pack)):
        yield Entry("harm-model", f"Taking {harm.word}", text=harm.text, rows=rows)
    elif harm.text:
        yield Entry("harm-model", f"Taking {harm.word}", text=harm.text)
    for kind, meanings in harm.meanings.items():
        title = f"What {harm.word} means: {kind_name(pack, kind)}"
        yield Entry(f"harm-{kind}", title, rows=_meanings(meanings, harm.word))
    if pack.groups:
        yield _groups(pack.groups, harm.word)
    if vehicles := pack.vehicles:
        mass = pack.track[vehicles.mass].name if vehicles.mass in pack.track else vehicles.mass
        rows = [
            Row("Glancing", f"{vehicles.glancing} {harm.word} to a person or a building. Another vehicle rolls."),
            Row("Direct", f"{vehicles.direct} {harm.word} + {mass}, less another vehicle’s {mass} and armor."),
            Row("Ram", "A direct hit, and the rammer rolls too."),
        ]
        yield Entry("vehicles", "Vehicles as weapons", rows=rows)
    if battle := pack.battle:
        rows = [
            Row(f"{battle.incidental_ticks} ticks", f"Incidental fire: {battle.incidental_harm} {harm.word}."),
            Row(f"{battle.concentrated_ticks} ticks", f"Concentrated fire: the enemy’s full {harm.word}."),
        ]
        yield Entry("battle", "The battle clock", rows=rows, rule=battle.rule)


def harm_for(pack: Pack, kind: str) -> Entry:
    """What a sheet of this kind says of harm."""
    harm = pack.harm
    rows = _meanings(next((listed for whose, listed in harm.meanings.items() if whose == kind), []), harm.word)
    return Entry("", f"How {harm.word} works", text=harm.text if kind == "pc" or not rows else "", rows=rows)


def _model(pack: Pack) -> Iterator[Row]:
    harm = pack.harm
    if harm.clock:
        yield Row("Clock", f"{len(harm.clock.segments)} segments: {', '.join(harm.clock.segments)}.")
    if harm.boxes:
        for tier in harm.boxes.tiers:
            yield Row(tier.name, f"{tier.boxes} box{'es' if tier.boxes > 1 else ''}. {tier.text}")
        for scar in harm.boxes.scars:
            yield Row(scar.name, f"A scar: it takes back one hit, for −1 {pack.stat[scar.stat].name}.")
    if harm.health and (stand := harm.health.last_stand):
        attacks = f"1 + {pack.stat[stand.stat].name} attacks"
        yield Row(
            "At 0 health", f"You have {attacks} to make a kill. Failing that: {pack.move[stand.on_failure].name}."
        )
    for kind in harm.kinds:
        yield Row(kind.name, f"Marks nothing by itself. See {pack.move[kind.move].name}.")


def _meanings(meanings: list[Meaning], word: str) -> list[Row]:
    """Each holds up to where the next begins."""
    rows = []
    for one in meanings:
        end = min((other.at - 1 for other in meanings if other.at > one.at), default=None)
        span = f"{one.at}+" if end is None else f"{one.at}–{end}" if end > one.at else str(one.at)
        through = "" if one.through is None else f"What can reach those inside: {one.through}."
        rows.append(Row(f"{span} {word}", one.text, does=through))
    return rows


def _groups(groups: Groups, word: str) -> Entry:
    limits = groups.holds_up_to
    holds = (
        [f"{LEADERS[leader]}: up to {most} {word}" for leader, most in limits.items()]
        if isinstance(limits, dict)
        else [f"Up to {limits} {word}"]
    )
    return Entry(
        "groups",
        f"Size of a {groups.word}",
        text="The bigger side inflicts 1 more and suffers 1 less for each step of size between them.",
        lists=[Listing("Sizes", [size.name for size in groups.sizes]), Listing("It holds together", holds)],
    )
