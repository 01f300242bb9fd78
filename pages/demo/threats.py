"""What the sample's GM has prepared."""

from characters.threats import CustomMove
from pages.demo.storyteller import Storyteller
from play import threats
from play.threat_prep import ThreatPrep

FRONT = "The last water"


def start_the_clocks(table: Storyteller) -> tuple[int, int]:
    """The ids of the pump's clock, which the players see, and of one that they don't."""
    pump = threats.save_threat(
        member=table.gm,
        name="The pump fails",
        text="It knocks at night now. Mother Tally has stopped saying that it always did.",
        hidden=False,
        prep=ThreatPrep(
            front=FRONT,
            kind="Want",
            labels=[
                "It knocks",
                "It stops for an hour",
                "The chain is gone",
                "Half rations",
                "The water comes up rust red",
                "The first families leave",
            ],
            stakes="Who drinks last?\nWill Mother Tally lie about the count?",
            cast=table.personas("Mother Tally"),
        ),
    )
    gate = threats.save_threat(
        member=table.gm,
        name="The Engineer opens the lower gate",
        segments=4,
        notes="There is a lake under the dam, and she has kept it for thirty years. She wants a successor.",
        prep=ThreatPrep(
            front=FRONT,
            kind="Changed one",
            impulse="To hand on her watch before she dies",
            labels=["She speaks to Moth", "She sends for Wick", "The wall sweats", "Spillway is under water"],
            stakes="Will Moth go down to her?\nDoes Wick live to be forgiven?",
            cast=table.personas("The Engineer"),
        ),
    )
    threats.save_threat(
        member=table.gm,
        name="The Saltmen",
        segments=0,
        text="They hold the only road out, and they are thirstier than they let on.",
        notes="Their own well turned bitter in spring.",
        hidden=False,
        prep=ThreatPrep(
            front=FRONT,
            kind="Raiders",
            stakes="Will they still follow Corliss once they have seen him on his back?",
            custom_moves=[
                CustomMove(
                    name="Cross the salt at noon",
                    stat="hard",
                    strong="You arrive with your wits.",
                    weak="You arrive half blind, and they saw you coming.",
                    miss="They find you, and they have brought a price list.",
                )
            ],
            cast=table.personas("Corliss", "Saltmen"),
        ),
    )
    return pump.pk, gate.pk
