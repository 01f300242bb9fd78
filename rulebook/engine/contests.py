"""Mechanisms that pass between two people: a standoff, and highlighting stats."""

from rulebook.engine.card_text import Text, compose
from rulebook.engine.data import Frame, Listed, Offer, Reply
from rulebook.engine.scope import Scope
from rulebook.engine.world import World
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
    assert offer.frame
    frame, mine, theirs = offer.frame, reply.picks[0], reply.other_side
    would = "end it" if mine == END else "fight on"
    world.say(compose("{who} would {would}.", who=world.sheets[offer.about], would=would), "pick")
    if theirs is None:
        return
    again = Call(move=frame.move, text="The fight goes on.")
    effects: list[Effect]
    if mine == theirs:
        effects = [Note(text="The fight is over.")] if mine == END else [again]
    else:
        options = [Option(text="Flee"), Option(text="Submit"), Option(text="Fight on after all", effects=[again])]
        mover_would_end = (offer.data["side"] == "mover") == (mine == END)
        effects = [Choose(who="mover" if mover_would_end else "target", options=options, text="They won’t let it end.")]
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
    tie = world.pack.advancement.highlight_tie
    for sheet in world.party:
        world.result.lapses.append((HIGHLIGHT, sheet.key))
        # The party is oldest first, and max() keeps the first of equals.
        ranked = {other: sheet.number(f"{tie}.{other.key}") for other in world.party if other is not sheet}
        closest = max(ranked, key=ranked.__getitem__, default=sheet)
        _offer_highlight(world, sheet, closest.key, compose("Highlight a stat for {who}.", who=sheet), first="")


def _offer_highlight(world: World, sheet: Sheet, owner: str, text: Text, *, first: str) -> None:
    options = [
        Listed(text=compose("{stat}", stat=stat.name), blocked="Already highlighted." if stat.id == first else "")
        for stat in world.pack.stats
    ]
    if any(not option.blocked for option in options):
        data = {"first": first}
        world.offer(
            Offer(
                kind="pick",
                text=text,
                owner=owner,
                about=sheet.key,
                topic=HIGHLIGHT,
                options=options,
                handler=HIGHLIGHT,
                data=data,
            )
        )


def answer_highlight(world: World, offer: Offer, reply: Reply) -> None:
    sheet, stat, first = world.sheets[offer.about], world.pack.stats[reply.picks[0] - 1], offer.data["first"]
    world.put(sheet, "highlighted", [first, stat.id] if first else [stat.id])
    if not first:
        _offer_highlight(world, sheet, "", compose("Highlight a second stat for {who}.", who=sheet), first=stat.id)
