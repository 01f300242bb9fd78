import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from campaigns.models import Persona
from moves.models import Roll
from play.characters import create_character
from tests.support.pages import attribute, words
from tests.support.pictures import png
from threads.models import Draft, Post

SEIZE = {"do": "move:seize-by-force", "target": "Dremmer"}


@pytest.mark.parametrize("htmx", [False, True])
def test_a_double_click_makes_one_post_and_one_roll(visit, htmx):
    vega = visit("Vega")
    sent = [vega.compose("In she goes.", pick=SEIZE, token="form", htmx=htmx) for _ in range(2)]
    assert [one.status_code for one in sent] == [200 if htmx else 302] * 2
    assert (Post.objects.count(), Roll.objects.count()) == (1, 1)


def test_the_same_form_with_new_text_is_a_new_post(visit):
    visit("Vega").compose("One.", token="form")
    visit("Vega").compose("Two, after going back.", token="form")
    assert Post.objects.count() == 2


@pytest.mark.parametrize(
    ("text", "cause"),
    [("[private=Nobody]Shh[/private]", "Nobody"), ("/sieze-by-force", "Did you mean"), ("x" * 100_001, "100,000")],
    ids=["name", "slip", "length"],
)
def test_a_refused_post_names_the_cause_and_keeps_the_draft(table, visit, text, cause):
    vega = visit("Vega")
    page = vega.compose(text, pick=SEIZE)
    assert page.status_code == 422 and cause in page.text.partition('id="text-error"')[2]
    for shown in (page, vega.thread()):
        assert f"{text}</textarea>" in shown.text
        assert f'name="m-target" value="{table.characters["Dremmer"].key}" checked' in shown.text
    assert not Post.objects.exists()


def test_a_post_may_be_as_long_as_the_limit_with_a_browsers_line_ends(visit):
    assert visit("Vega").compose(("x" * 99 + "\r\n") * 1000).status_code == 302


def test_a_preview_shows_odds_and_rolls_nothing(visit):
    page = visit("Vega").compose("**In** she goes.", pick=SEIZE, do="preview", htmx=True)
    assert "<strong>In</strong>" in page.text
    assert "+2 Hard Strong hit 42% Weak hit 42% Miss 17%" in words(page)
    assert not Post.objects.exists() and not Roll.objects.exists()


def test_dice_wait_until_a_crossing_post_has_been_seen(table, visit):
    vega = visit("Vega")
    seen = attribute(vega.thread(), 'id="seen" value')
    table.post("Rook", "Rook shoots first.")
    held = vega.compose("In she goes.", pick=SEIZE, seen=seen, htmx=True)
    assert held.status_code == 422 and "Rook shoots first." in held.text and not Roll.objects.exists()
    assert vega.compose("In she goes.", pick=SEIZE, seen=attribute(held, 'id="seen" value')).status_code == 302
    assert Roll.objects.count() == 1


def test_a_post_without_dice_or_after_a_whisper_is_not_held_up(table, visit):
    vega = visit("Vega")
    seen = attribute(vega.thread(), 'id="seen" value')
    table.post("GM", "[private=Rook]Psst.[/private]")
    assert vega.compose(pick=SEIZE, seen=seen).status_code == 302
    table.post("Rook", "Hello.")
    assert vega.compose("Just talk.", seen=seen).status_code == 302


def test_a_draft_follows_its_writer_and_a_late_save_does_not_bring_it_back(visit):
    visit("Vega").compose("Half a thought", route="draft", token="form")
    assert "Half a thought</textarea>" in visit("Vega").thread().text
    assert "Half a thought" not in visit("GM").thread().text
    visit("Vega").compose("Half a thought", token="form")
    visit("Vega").compose("Half a thought", route="draft", token="form")
    assert not Draft.objects.exists()


def test_an_expired_sign_in_loses_no_text(table, visit):
    user = table.user("Vega")
    user.set_password("a long pass phrase")
    user.save()
    nobody = visit(None)
    assert nobody.compose("An hour’s work.", htmx=True).status_code == 401
    sign_in = nobody.compose("An hour’s work.", next=nobody.url("thread", table.scene.pk)).url
    page = nobody.post(sign_in, login=user.email, password="a long pass phrase")
    assert "An hour’s work.</textarea>" in page.text
    assert "An hour’s work.</textarea>" in nobody.thread().text


def test_the_notepad_saves_and_hands_back_what_is_too_long(visit):
    assert visit("Vega").send("notepad", text="Owes me.\0", htmx=True).status_code == 204
    refused = visit("Vega").send("notepad", text="y" * 100_001)
    assert "100,000" in refused.text and "y" * 100_001 in refused.text
    assert "Owes me.</textarea>" in visit("Vega").get("notepad").text


@pytest.mark.parametrize("junk", ["\0", "9" * 18, "9" * 40, "-1", "²"])
def test_junk_in_any_field_is_never_a_fault(table, visit, junk):
    post = table.post("GM", "[private=Vega]Shut.[/private]\n\n/act-under-fire as=Vega", dice=[1, 1])
    gm = visit("GM")
    fields = ("persona", "answers", "up_next", "seen", "token", "m-do", "m-target", "npc-name", "npc-harm", "npc-armor")
    forms = {
        ("compose", table.scene.pk): fields,
        ("draft", table.scene.pk): fields,
        ("picker", table.scene.pk): fields,
        ("thread_read", table.scene.pk): ("cursor",),
        ("post_reveal", post.pk): ("number", "to"),
        ("post_void", post.pk): ("roll", "reason"),
        ("roll_change", post.rolls.get().pk): ("aid",),
        ("prompt_answer", table.prompts("GM")[0].id): ("pick", "revision", "number", "amount", "target", "stat"),
        ("view_as",): ("seat", "next"),
    }
    answers = [gm.send(*route, text="Words", **dict.fromkeys(names, junk)) for route, names in forms.items()]
    answers.append(gm.send("compose", table.scene.pk, do="npc", **dict.fromkeys(fields, junk)))
    answers.append(gm.get("search", **dict.fromkeys(("words", "move", "character", "thread", "before"), junk)))
    assert {one.status_code for one in answers} <= {200, 204, 302, 404, 422}


def test_nobody_posts_as_anothers_character(table, visit):
    page = visit("Vega").compose("I am Rook.", persona=table.characters["Rook"].persona_id)
    assert "one of your own characters" in page.text and not Post.objects.exists()


def test_the_gm_makes_an_npc_without_leaving_the_post(table, visit):
    fields = {"do": "npc", "npc-name": "Big Dog", "npc-harm": "2", "npc-armor": "1"}
    page = visit("GM").compose("Half written.", **fields)
    persona = Persona.objects.get(name="Big Dog")
    assert f'value="{persona.pk}" selected' in page.text and "Half written.</textarea>" in page.text
    table.post("GM", '/harm @Rook by="Big Dog"', dice=[1, 1])
    assert table.sheet("Rook").number("harm") == 2
    assert visit("GM").compose(**fields, htmx=True).status_code == 422
    assert visit("Vega").compose(**fields | {"npc-name": "Mine"}).status_code == 404


def test_a_gms_post_answers_its_ticks_and_names_who_is_next(table, visit):
    table.post("Vega", "/act-under-fire", dice=[1, 1])
    owed = attribute(visit("GM").thread(), 'name="answers" value')
    visit("GM").compose("It goes badly.", answers=owed, up_next=table.characters["Rook"].pk)
    assert not table.prompts("GM")
    assert "Rook is up next. Pass" in words(visit("Rook").thread())
    visit("Rook").send("prompt_answer", table.prompts("Rook")[0].id, **{"pass": "yes"})
    assert not table.prompts("Rook")


def test_a_ticked_answer_with_a_secret_in_it_holds_the_post_back(table, visit):
    table.post("Vega", "/read-a-sitch prefer=6", dice=[3, 3])
    question = table.prompts("GM")[0].id
    typed = {f"answer-{question}": "/w Vega The cook."}
    assert visit("GM").compose("Dust.", answers=question, htmx=True, **typed).status_code == 422
    assert Post.objects.count() == 1


def test_without_scripts_a_picture_joins_the_whisper_above_it(visit):
    page = visit("Vega").compose("/w GM Look.", do="picture", picture=png())
    assert "/w GM Look.\n![picture](picture:" in page.text


def test_a_whisper_goes_to_names_joined_by_an_ampersand(visit):
    visit("Vega").compose("/w GM & Rook: The well is dry.")
    assert "The well is dry." in visit("Rook").thread().text


def test_a_draft_can_be_read_after_its_thread_is_closed(table, visit):
    visit("Vega").send("draft", table.scene.pk, text="Half a turn")
    visit("GM").send("thread_settings", table.scene.pk, title="Over", closed="on")
    assert "Half a turn" in visit("Vega").thread().text
    assert "Half a turn" not in visit("GM").thread().text


def test_a_picture_is_served_only_to_those_who_may_see_its_part(table, visit):
    markup = visit("Vega").send("picture_new", picture=png(), htmx=True).text
    visit("Vega").compose(f"[private=GM]{markup}[/private]")
    address = attribute(visit("GM").thread(), "<img src(?==./c/)")
    assert [visit(who).client.head(address).status_code for who in ("GM", "Rook")] == [200, 404]
    refused = visit("Vega").send("picture_new", picture=SimpleUploadedFile("a.png", b"<svg/>"), htmx=True)
    assert refused.status_code == 422
    assert "Look.\n\n![picture](picture:" in visit("Vega").compose("Look.", do="picture", picture=png()).text


def test_an_edit_after_a_roll_is_marked_and_a_roll_outlives_its_post(table, visit):
    post = table.post("Vega", "She leaps.\n\n/act-under-fire", dice=[1, 2])
    vega = visit("Vega")
    assert "She leaps.\n\n/act-under-fire</textarea>" in vega.get("post_edit", post.pk).text
    assert visit("Rook").send("post_edit", post.pk, text="Mine now.").status_code == 404
    assert "Shh[/private]</textarea>" in vega.send("post_edit", post.pk, text="[private=Zed]Shh[/private]").text
    vega.send("post_edit", post.pk, text="She stays put.")
    page = words(visit("Rook").thread())
    assert "Edited after the roll" in page and "She stays put. What it said when the dice fell She leaps." in page
    assert "She leaps." in visit("Rook").get("post_history", post.pk, htmx=True).text
    vega.send("post_delete", post.pk)
    page = words(visit("Rook").thread())
    assert "This post was deleted." in page and "Rolled 1 and 2" in page and "stays put" not in page


def test_carrying_on_is_not_an_edit_and_happens_once(table, visit):
    post = table.post("Vega", "She leaps.\n\n/act-under-fire", dice=[6, 6])
    assert "Carry on with what happens" in visit("Vega").thread().text
    for _ in range(2):
        visit("Vega").send("post_carry_on", post.pk, text="And lands.", token="form")
    page = visit("Vega").thread().text
    assert page.count("And lands.") == 1 and page.index("Strong hit") < page.index("And lands.")
    assert "dited" not in page and "Carry on with what happens" not in page
    assert visit("Rook").send("post_carry_on", post.pk, text="And falls.").status_code == 404


def test_a_quote_leaves_out_secrets_until_they_are_revealed(table, visit):
    post = table.post("GM", "Open. [private=Vega]Shut.[/private]")
    vega, gm = visit("Vega"), visit("GM")
    vega.compose("My start.", route="draft")
    vega.send("post_quote", post.pk)
    assert Draft.objects.get().text.startswith("My start.\n\n> ") and "Shut" not in Draft.objects.get().text
    number = attribute(gm.get("post_reveal", post.pk), 'name="number" value')
    assert "Tick who is to see it" in gm.send("post_reveal", post.pk, number=number).text
    assert "Shut." not in visit("Rook").thread().text
    gm.send("post_reveal", post.pk, number=number, everyone="")
    assert "Shut." in visit("Rook").thread().text and "Shut." in vega.get("post_quote", post.pk, htmx=True).text


def test_a_hidden_npc_is_suggested_to_nobody_but_the_gm(table, visit):
    create_character(member=table.gm, name="Lurker", kind="npc", hidden=True)

    def offered(who):
        one = visit(who)
        pages = (
            one.get("words"),
            one.compose(route="picker", pick={"do": "harm"}),
            one.get("thread_new"),
            one.get("search"),
        )
        return ["Lurker" in page.text for page in pages]

    assert offered("GM") == [True] * 4
    assert offered("Vega") == [False] * 4
