"""A campaign with every kind of row that an archive holds. Words in capitals mark who may read them."""

import json

from campaigns.models import Persona, Role
from characters.threats import CustomMove
from play import maps, members, packs, personas, posts, rolls, sessions, sheets, threads, threats, world
from play.invitations import invite
from play.looks import set_banner, set_theme
from play.models import PlaybookOffer
from play.pictures import add_picture, set_portrait
from play.threat_prep import ThreatPrep
from rulebook.dice import ScriptedDice
from tests.support.pictures import png
from tests.support.table import Table
from threads import drafts, unread
from threads.models import LaterPost, LaterScene

FORMATTED = """# Dusk

"Hold the *gate*," I say. ((back at six)) ||a twist|| @Rook [color=red]rust[/color] [the map](https://example.com/a?b=1&c=2)

<script>alert("PLAIN")</script> שלום 水

1. one
2. two

| barter | for |
|--:|---|
| 3 | water |

```
a *block* of <code>
```

[quote=Rook]Never.[/quote]

I find [[1d6]] shells. [private=GM]VEGASECRET[/private] [note=Rook]FORROOK[/note]"""


def rich_table():
    """It ends with Vega owing picks for seize-by-force, which was rolled under the first of two packs."""
    table = Table()
    gm, vega, rook = table.gm, table.member("Vega"), table.member("Rook")
    table.seat("Watcher")
    members.leave(member=table.seat("Gone", Role.PLAYER))
    table.invitation = invite(member=gm, email="friend@example.com")
    set_portrait(vega, table.characters["Vega"].persona, png("teal"))
    set_theme(member=gm, theme="neon")
    set_banner(member=gm, upload=png("navy"))
    Persona.objects.filter(name="Vega", campaign=gm.campaign).update(colour="teal", languages=["Cant"])
    threads.update_thread(member=gm, thread_id=table.scene.pk, note="At the *gate*, at dusk")

    table.post("Vega", FORMATTED, dice=[4], key="first")
    shown, hidden = add_picture(gm, png("orange")), add_picture(gm, png("black"))
    table.unposted = add_picture(rook, png("white"))
    table.post(
        "Dremmer",
        f"The wall. {shown.markup}\n\n[private=Rook]{hidden.markup}[/private]\n\n[language=Cant]INCANT[/language]",
    )
    table.post("GM", "/gmroll 1d20 # GMROLL", dice=[17])
    edited = table.post("Rook", "I run for it.\n\n/act-under-fire", dice=[4, 4])
    threads.edit_post(member=rook, post_id=edited.pk, text="I stroll.\n\n/act-under-fire")
    table.post("Vega", "/aid @Rook", dice=[6, 5])
    posts.carry_on(member=rook, post_id=edited.pk, text="And [[1d4]] follow.", dice=ScriptedDice([2]))
    threads.delete_post(member=rook, post_id=table.post("Rook", "REGRETTED").pk)
    slip = table.post("Rook", "/roll 2d6", dice=[1, 1])
    rolls.void(member=gm, roll_id=slip.rolls.get().pk, reason="Wrong thread")
    table.post("Rook", "/read-a-person @Dremmer", dice=[6, 6])
    sheets.give_bonus(member=gm, character_id=table.characters["Vega"].pk, amount=1, label="High ground", ongoing=True)
    sessions.end_session(member=gm)
    sessions.start_session(member=gm, quietly=True)

    cellar = threads.create_thread(member=gm, title="CELLAR", cast=[table.characters["Rook"].persona_id], limited=True)
    table.post("Rook", "INTHECELLAR with [[Dremmer|the boss]]", thread=cellar)
    unknown = sheets.create_character(member=gm, name="HIDDENNAME", kind="npc", hidden=True)
    personas.describe(member=gm, character_id=unknown.pk, name="HIDDENNPC", colour="")
    prep = ThreatPrep(
        front="FRONTNAME",
        kind="Want",
        labels=["Mud in the bucket", "COMINGSEGMENT"],
        stakes="THREATSTAKES",
        moves="Dry up.",
        custom_moves=[CustomMove("Dig", "hard", "Water.", "Mud.", "Bones.")],
        cast=[table.characters["Dremmer"].persona_id],
        scenes=[cellar.pk],
    )
    well = threats.save_threat(
        member=gm, name="The well dries", text="Lower each day.", notes="THREATNOTES", hidden=False, prep=prep
    )
    posts.publish(member=gm, thread_id=cellar.pk, text="The rope comes up dry.", advances={well.pk: 1})
    threads.update_thread(member=gm, thread_id=cellar.pk, chapter="Under")
    sessions.write_summary(member=vega, number=1, text="We *held* the gate. SUMMARYTEXT")
    threats.save_threat(member=gm, name="HIDDENCLOCK")
    yard = table.characters["Dremmer"].persona.world_page.token
    maps.set_map(member=gm, token=yard, upload=png("green"))
    maps.save_pin(member=gm, token=yard, pin_token="a" * 12, across=10, down=20, leads_to="Rook")
    maps.save_pin(member=gm, token=yard, pin_token="b" * 12, across=50, down=50, label="HIDDENPIN", hidden=True)
    mill = world.create_page(member=gm, name="The mill", group="places", text="Old. [private=GM]PAGESECRET[/private]")
    world.write_page(member=vega, token=mill.token, text="Old and creaking.")
    PlaybookOffer.objects.create(member=vega, name="The Cook", text="THE COOK")
    ambush = LaterScene.objects.create(member=gm, title="An ambush", cast=[table.characters["Vega"].key])
    LaterPost.objects.create(member=gm, scene=ambush, text="GMLATER", letter={"to": table.characters["Vega"].key})
    for who, member in (("GM", gm), ("VEGA", vega)):
        drafts.save_draft(member, table.scene, text=f"{who}DRAFT")
        drafts.save_notepad(member, f"{who}NOTEPAD")
        unread.mark_read_to(member, table.scene.pk, 5)

    table.post("Vega", "I go over the wall.\n\n/seize-by-force @Dremmer", dice=[5, 4])
    packs.give_custom_move(
        member=gm,
        character_id=table.characters["Rook"].pk,
        data=json.loads(gm.campaign.pack_version.data),
        move={"id": "whistle", "name": "Whistle", "text": "When you whistle, the dogs come."},
        digest=gm.campaign.pack_digest,
    )
    table.post("Rook", "/roll 1d6", dice=[3])
    return table
