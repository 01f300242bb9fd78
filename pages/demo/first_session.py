"""The sample's finished session."""

from pages.demo.storyteller import GM, Storyteller
from pages.demo.threats import start_the_clocks
from pages.demo.world import write_the_world
from play import sessions, threads, threats
from threads.models import Thread, ThreadKind


def play_first_session(table: Storyteller) -> None:
    talk = Thread.objects.get(campaign=table.gm.campaign, kind=ThreadKind.TALK)
    table.post(
        talk,
        GM,
        """Welcome to [[Spillway]]. A post every day or two is plenty, and three lines is a post. Say what you do,
        pick the move if you think one applies, and I'll pick up from there.""",
    )
    table.wait(2)
    table.post(talk, "Brack", "Brack has never lost a fight that he remembers. I would like that tested, please.")
    table.react(talk, "laugh", GM, "Ansel")
    write_the_world(table)
    table.wait(20)
    sessions.start_session(member=table.gm, quietly=True)
    pump, gate = start_the_clocks(table)
    scene = table.scene("The morning count", ["Brack", "Ansel", "Moth", "Mother Tally"])
    _the_count(table, scene)
    _the_shaft(table, scene)
    threats.set_clock(member=table.gm, threat_id=pump, filled=3)
    threats.set_clock(member=table.gm, threat_id=gate, filled=1)
    threads.update_thread(member=table.gm, thread_id=scene.pk, closed=True)
    sessions.end_session(member=table.gm)
    summary = "Someone stole the chain from [[the pump]]. Brack fell down the shaft finding out. Nine days of water."
    sessions.write_summary(member=table.gm, number=1, text=summary)
    table.wait(3)
    table.answer("Brack", 1, naming="Ansel")
    table.answer("Ansel", 1, naming="Moth")
    table.post(talk, "Ansel", "Four hours of stitching, and he says *it's only my arm*. Lovely first session, all.")
    table.wait(26)


def _the_count(table: Storyteller, scene: Thread) -> None:
    table.post(
        scene,
        GM,
        """Every dawn [[Mother Tally]] lowers a knotted cord into the cistern, and every dawn two hundred people find
        a reason to be standing near. Today she draws it up, counts the wet knots, and lowers it again.

        She has never counted twice before.

        Somewhere under your feet [[the pump]] knocks, and knocks, and stops. What do you do?""",
        up_next=["Brack", "Ansel", "Moth"],
    )
    table.wait(7)
    table.post(
        scene,
        "Ansel",
        """I've set enough bones to know the hush that comes before the screaming. I leave the cord to the others and
        watch the crowd.

        /read-a-sitch prefer=4,6,1""",
        dice=[4, 3],
    )
    table.wait(9)
    table.answer(
        GM,
        text="The boy Wick, who oils the pump. He is the only one here not looking at the cord, and his boots are wet.",
    )
    table.wait(14)
    table.post(
        scene,
        "Moth",
        """The radio has been muttering since midnight. I sit down in the dust, put my ear to the dead speaker, and for
        once I let it finish a sentence.

        /open-your-brain""",
        dice=[5, 4],
    )
    table.wait(11)
    table.answer(GM, text="Water. More than you have ever heard, very still, and directly below. Someone is humming.")
    table.wait(18)


def _the_shaft(table: Storyteller, scene: Thread) -> None:
    table.post(
        scene,
        "Brack",
        """"Nobody runs," I say, and nobody does. I hand my coat to the nearest Dog and go down the pump shaft myself,
        forty rungs in the dark, because it's that or have them watch me think.

        /act-under-fire""",
        dice=[1, 3],
    )
    table.wait(16)
    table.post(
        scene,
        GM,
        """Thirty-one rungs, as it turns out. The thirty-second has been sawn through, and neatly.

        You land across the pump housing. When you can see again, you see that the drive chain is gone. It hasn't
        snapped. Someone has unpinned it, and left the pin standing upright where you would find it.

        /harm @Brack 2 ap""",
        dice=[1, 2],
        makes_a_move=True,
    )
    table.answer(GM)
    table.react(scene, "gasp", "Ansel", "Moth")
    table.wait(21)
    table.post(
        scene,
        "Ansel",
        """They bring him up in the water bucket, swearing in a steady, restful way. I do the arm right there on the
        cistern lid.

        "Sixty miles of nothing," I say, biting the thread, "and one man in it who buys chain. We're going to have to
        be polite to Corliss."

        /heal @Brack 1

        /ask @Brack What did you see down there?""",
    )
    table.wait(5)
    table.answer(GM, 1)
    table.post(scene, "Brack", "I wait until the crowd has drifted off.\n\n/answer Wet footprints. Small ones.")
    table.post(
        scene,
        "Mother Tally",
        """She coils the cord and puts it away in her apron.

        "Nine days," she says. "Take the Bowser. Bring me back my chain, or find somewhere else to come back to.\"""",
    )
    table.react(scene, "love", "Brack", "Moth")
    table.wait(4)
