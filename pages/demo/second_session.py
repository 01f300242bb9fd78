"""The sample's open session, left where everyone has something to do."""

from datetime import timedelta

from django.utils import timezone

from pages.demo.storyteller import GM, Storyteller
from play import sessions, turns
from threads.models import Thread, ThreadKind


def play_second_session(table: Storyteller) -> None:
    sessions.start_session(member=table.gm)
    table.wait(5)
    table.answer("Moth", 2, naming="Brack")
    for who in ("Brack", "Ansel", "Moth"):
        table.answer(who, 1)
    # The reminder that Brack's last harm mends in time.
    table.answer(GM)
    road = table.scene(
        "Toll on the salt road",
        ["Brack", "Ansel", "Moth", "Corliss"],
        note="Noon at the ferry, eight days of water left. Corliss has the chain, and a dozen crossbows on the deck.",
    )
    _the_parley(table, road)
    table.catch_up()
    _the_radio(table)
    _the_fight(table, road)
    talk = Thread.objects.get(campaign=table.gm.campaign, kind=ThreadKind.TALK)
    today = timezone.localdate()
    turns.set_away(member=table.members["Moth"], start=today + timedelta(days=5), until=today + timedelta(days=9))
    table.post(talk, "Moth", "I'm away for a few days next week. If Moth has to be carried, Moth is very light.")
    table.wait(0.4)


def _the_parley(table: Storyteller, road: Thread) -> None:
    table.post(
        road,
        GM,
        """[[The ferry]] sits where the river left it, upright on a mile of white salt, and the road runs in at one
        end and out at the other. [[Corliss]] has a deckchair on the ramp. He doesn't get up.

        Across his knees, freshly oiled, lie eleven feet of drive chain.

        [private=Moth]Your radio, silent all the way here, says quite clearly:
        *that is not the one who took it.*[/private]""",
        up_next=["Ansel"],
    )
    table.wait(6)
    table.post(
        road,
        "Corliss",
        """"Neighbours! I was just saying, who would want a thing like this?" He lets a few links run through his
        fingers. "Half your water, every week, for good. And I'll throw in the oil.\"""",
    )
    table.react(road, "laugh", "Moth")
    table.wait(13)
    table.post(
        road,
        "Ansel",
        """I climb down with my bag held out in front, the way you'd show a dog your hand. His lips are split, and
        there's a yellow in his eyes that wasn't there last winter.

        "That's a steep price from a man with his own well," I say. "How is the well, Corliss?"

        /read-a-person @Corliss

        /spend read-a-person 2""",
        dice=[6, 3],
    )
    table.wait(8)
    table.answer(GM, text="Terror. He hasn't had a clean drink in three days, and neither have the men behind him.")
    table.wait(10)


def _the_radio(table: Storyteller) -> None:
    radio = table.scene("What the radio wants", ["Moth"], limited=True)
    table.post(
        radio,
        "The Engineer",
        """"There's a hatch in the ferry's belly," says the voice, "and a boy behind it who did as I asked. I would
        like him back before the shooting starts. You have about as long as it takes your friend to lose
        his temper.\"""",
    )
    table.wait(7)
    table.post(
        radio,
        "Moth",
        """That's no time at all. I slide off the far side of the Bowser and cross the open salt at a stroll, thinking
        hard about being a patch of glare.

        /act-under-fire""",
        dice=[2, 3],
    )
    table.wait(4)


def _the_fight(table: Storyteller, road: Thread) -> None:
    post = table.post(
        road,
        "Brack",
        """I was polite for the whole of that sentence, and I want it remembered.

        I walk up the ramp, put my boot on the loose end of the chain, and take hold of the rest with my good arm.
        "Two hundred people," I tell him. "You can let go, or you can come with it."

        /seize-by-force @Corliss""",
        dice=[4, 3],
    )
    table.answer("Brack", 1, 2)
    table.carry_on(
        post,
        """He comes with it. The boathook gets in under my vest on the way down, but when we stop rolling the chain is
        round my fist, and I'm the one on top.""",
    )
    table.react(road, "bravo", GM, "Moth")
    table.react(road, "gasp", "Ansel")
    table.wait(3)
    table.post(
        road,
        "Ansel",
        """Twelve crossbows come up along the rail. I stay exactly where I am, and count which of them are shaking.

        /ask @Brack Will the Dogs hold their fire?

        /read-a-sitch""",
        dice=[5, 3],
    )
    table.wait(1)
