"""Mechanisms that pass between two people: a standoff, and highlighting stats."""

from rulebook.engine.card_text import Text, compose
from rulebook.engine.data import Frame, Listed, Offer, Reply
from rulebook.engine.scope import Scope
from rulebook.engine.world import World
from rulebook.format.base import Chooser
from rulebook.format.effects import Call, Choose, Effect, Note, Option, Standoff
from rulebook.sheets import Sheet

STANDOFF = "standoff"
HIGHLIGHT = "highlight"
END, FIGHT_ON = 1, 2


def open_standoff(scope: Scope, effect: Standoff) -> None:
    for side in ("mover", "target"):
        if sheet := scope.one(side):
            scope.world.offer(
                Offer(
                    kind="pick",
                    text=compose("Would {who} rather end it here, or fight on?", who=sheet),
                    owner=scope.chooser(side),
                    about=sheet.key,
                    topic=scope.topic,
                    options=[Listed(text=compose("End it")), Listed(text=compose("Fight on"))],
                    handler=STANDOFF,
                    frame=scope.frame.model_copy(deep=True),
                    data={"side": side},
                )
            )


def answer_standoff(world: World, offer: Offer, reply: Reply) -> None:
    """Nothing follows until both sides have answered. If they differ, the one who would end it must choose again."""
    assert offer.frame
    frame = offer.frame
    mine = reply.picks[0]
    theirs = reply.other_side
    would = "end it" if mine == END else "fight on"
    world.say(compose("{who} would {would}.", who=world.sheets[offer.about], would=would), "pick")
    if theirs is None:
        return
    again = Call(move=frame.move, text="The fight goes on.")
    effects: list[Effect]
    if mine == theirs == END:
        effects = [Note(text="The fight is over.")]
    elif mine == theirs:
        effects = [again]
    else:
        options = [Option(text="Flee"), Option(text="Submit"), Option(text="Fight on after all", effects=[again])]
        movers_pick = mine if offer.data["side"] == "mover" else theirs
        would_end: Chooser = "mover" if movers_pick == END else "target"
        effects = [Choose(who=would_end, options=options, text="They won’t let it end.")]
    # A new frame, so that the last round's picks and extra harm do not carry over.
    world.later(
        Frame(
            move=frame.move,
            mover=frame.mover,
            targets=frame.targets,
            weapon=frame.weapon,
            proxy=frame.proxy,
            inputs=frame.inputs,
        ),
        effects,
    )


def open_highlights(world: World) -> None:
    """For each PC, the player of whoever is highest in their tie picks one stat. The GM then picks another."""
    tie = world.pack.advancement.highlight_tie
    for sheet in world.party:
        world.result.lapses.append((HIGHLIGHT, sheet.key))
        # The party is oldest first, and max() keeps the first of equals.
        ranked = {other: sheet.number(f"{tie}.{other.key}") for other in world.party if other is not sheet}
        closest = max(ranked, key=ranked.__getitem__, default=sheet)
        text = compose("Highlight a stat for {who}.", who=sheet)
        _offer_highlight(world, sheet, text, owner=closest.key, first="")


def _offer_highlight(world: World, sheet: Sheet, text: Text, *, owner: str, first: str) -> None:
    """`first` is the stat that has been highlighted already, if one has."""
    options = []
    for stat in world.pack.stats:
        blocked = "Already highlighted." if stat.id == first else ""
        options.append(Listed(text=compose("{stat}", stat=stat.name), blocked=blocked))
    if all(option.blocked for option in options):
        return
    world.offer(
        Offer(
            kind="pick",
            text=text,
            owner=owner,
            about=sheet.key,
            topic=HIGHLIGHT,
            options=options,
            handler=HIGHLIGHT,
            data={"first": first},
        )
    )


def answer_highlight(world: World, offer: Offer, reply: Reply) -> None:
    sheet = world.sheets[offer.about]
    stat = world.pack.stats[reply.picks[0] - 1]
    first = offer.data["first"]
    if first:
        world.put(sheet, "highlighted", [first, stat.id])
        return
    world.put(sheet, "highlighted", [stat.id])
    text = compose("Highlight a second stat for {who}.", who=sheet)
    _offer_highlight(world, sheet, text, owner="", first=stat.id)
