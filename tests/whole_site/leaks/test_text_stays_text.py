"""What looks like HTML, a template, a header or a roll card stays text, whichever field it is typed in."""

from itertools import chain

from accounts.models import User
from campaigns.models import Campaign, Member, Persona
from characters.threats import CustomMove
from play import sessions, sheets, threads, threats
from play.models import PlaybookOffer
from play.threat_prep import ThreatPrep
from tests.support.sample_rules import PASTED_PLAYBOOK
from tests.whole_site.leaks.readers import REPEATS, Reader, addresses
from threads import drafts

HOSTILE = """"'></textarea><qz class=roll>{{ 7|add:70000 }}"""
HEADER = "\nX-Qz: yes"


def fill_every_field(table):
    gm, vega, sheet = table.gm, table.member("Vega"), table.characters["Vega"]
    sheets.edit_sheet(member=vega, character_id=sheet.pk, edits={"text.notes": HOSTILE})
    sheets.save_gear(member=vega, character_id=sheet.pk, name=HOSTILE)
    prep = ThreatPrep(
        **dict.fromkeys(("front", "kind", "impulse", "stakes", "moves"), HOSTILE),
        labels=[HOSTILE],
        custom_moves=[CustomMove("Dodge", "", *[HOSTILE.replace("|", "")] * 3)],
        cast=[sheet.persona_id],
    )
    threats.save_threat(member=gm, name=HOSTILE, text=HOSTILE, notes=HOSTILE, hidden=False, prep=prep)
    threads.update_thread(member=gm, thread_id=table.scene.pk, title=HOSTILE + HEADER, note=HOSTILE, chapter=HOSTILE)
    Campaign.objects.update(name=HOSTILE, blurb=HOSTILE, lines=HOSTILE, veils=HOSTILE)
    Persona.objects.filter(pk=sheet.persona_id).update(name=f"Vega {HOSTILE}", languages=[HOSTILE])
    Member.objects.filter(pk=vega.pk).update(name=f"Ann {HOSTILE}")
    User.objects.filter(pk=vega.user_id).update(name=HOSTILE)
    post = table.post("Vega", f"/me {HOSTILE}{HEADER}\n/read-a-sitch prefer=1 # {HOSTILE}", dice=[4, 3])
    table.answer("GM", table.prompts("GM")[0], text=HOSTILE)
    threads.edit_post(member=vega, post_id=post.pk, text=f"hush [spoiler={HOSTILE}]{HOSTILE}[/spoiler]")
    table.post("GM", f"[note=Vega]{HOSTILE}[/note] [language={HOSTILE}]a[/language] @Rook", up_next=[sheet.pk])
    drafts.save_draft(gm, table.scene, text=HOSTILE)
    drafts.save_notepad(gm, HOSTILE)
    pasted = PASTED_PLAYBOOK.replace("You keep", HOSTILE).replace("nobody", HOSTILE)
    PlaybookOffer.objects.create(member=vega, name=HOSTILE, text=pasted, reply=HOSTILE)


def test_every_field_stays_text_in_pages_and_mail(table, postbox, clock):
    fill_every_field(table)
    clock.forward(days=1)
    letters = list(chain.from_iterable(postbox.tick().values()))
    sessions.end_session(member=table.gm)
    # JSON and plain text are not read as HTML.
    skipped = (*REPEATS, "words", "draft_saved", "notepad_saved", "post_quote")
    gm = Reader("GM", table)
    seen = gm.look([(name, path) for name, path in addresses(table.campaign.pk) if name not in skipped])
    seen |= {("mail", n): letter.alternatives[0].content.encode() for n, letter in enumerate(letters)}
    assert [where for where, page in seen.items() if b"<qz" in page or b"&gt;70007" in page] == []
    showing = {name for (name, _), page in seen.items() if b"&lt;qz class=roll&gt;{{ 7|add:70000 }}" in page}
    assert showing >= {"home", "thread", "sheet", "members", "dashboard", "roll_log", "recap", "search", "mail"}
    assert not any(letter.message()["X-Qz"] for letter in letters)
    assert "unsafe-" not in gm.client.get("/").headers["Content-Security-Policy"]
