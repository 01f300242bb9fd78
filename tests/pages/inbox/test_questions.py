import pytest

from campaigns.models import Persona, Role
from moves.models import Prompt
from play import answers, members, sheets, threads
from play.conversations import send_message
from rulebook.commands.lines import ask_word, read_line
from rulebook.errors import Refusal
from rulebook.format.pack import Pack
from rulebook.format.pack_files import builtin_pack
from tests.support.mail import everything_in
from tests.support.pages import words
from threads.drafts import get_draft, save_draft
from threads.models import Post
from threads.post_views import show_posts

ASK = "/ask @Rook Where were you?"


def links(table, who, post):
    [view] = show_posts(table.member(who), [post])
    return [(link.post_id, link.speaker) for link in view.foot.links]


def latest():
    return Post.objects.latest("pk")


def test_a_question_stays_until_it_is_answered_and_the_two_posts_link(table, visit, inbox):
    question = table.post("Vega", f"She folds her arms.\n{ASK}")
    table.post("Rook", "He looks away.")
    save_draft(table.member("Rook"), table.scene, text="Half a thought")
    visit("Rook").open("inbox").press("Post the answer", {"text": "At the *well*."})
    answer = latest()
    assert (answer.persona.name, table.prompts("Rook")) == ("Rook", [])
    assert links(table, "GM", question) == [(answer.pk, "Rook")]
    assert links(table, "GM", answer) == [(question.pk, "Vega")]
    assert get_draft(table.member("Rook"), table.scene).text == "Half a thought"
    assert "Rook answered you At the well." in inbox("Vega")
    page = words(visit("Vega").thread())
    assert page.count("Vega asks Rook: Where were you?") == 1
    assert "Answered by Rook" in page
    assert "In answer to Vega" in page
    assert "Rook answered you" not in inbox("Vega")


@pytest.mark.parametrize(
    ("typed", "asked", "question"),
    [
        ("/ask Rook, why?", "Rook", "why?"),
        ("/Ask @rook: Vega or me?", "Rook", "Vega or me?"),
        ("/ask @Big Dog Why Rook?", "Big Dog", "Why Rook?"),
        ("/ask @“Big Dog” — why?", "Big Dog", "why?"),
        ("/ask @Big <b>{who}</b>?", "Big Dog", "<b>{who}</b>?"),
        ("/question the GM # Is it dark?", "the MC", "Is it dark?"),
    ],
)
def test_it_is_read_as_people_type_it(table, typed, asked, question):
    sheets.create_character(member=table.gm, name="Big Dog", kind="npc")
    [card] = table.cards("Vega", table.post("Vega", typed))
    assert card.lines[0].text == f"Vega asks {asked}: {question}"


@pytest.mark.parametrize(
    ("who", "typed", "why"),
    [
        ("Vega", "/ask", "Write /ask @Name"),
        ("Vega", "/ask @Rook", "There is no question"),
        ("Vega", "/ask @Nobody Why?", "no character called"),
        ("Vega", "/ask @Vega Why?", "come back to you"),
        ("GM", "/ask @Dremmer Why?", "come back to you"),
        ("Vega", "/ask @Rook " + "why " * 200, "500 characters"),
        ("Vega", f"[private=GM]\n{ASK}\n[/private]", "Rook can’t read this"),
    ],
)
def test_a_question_that_nobody_could_answer_is_refused(table, who, typed, why):
    with pytest.raises(Refusal, match=why):
        table.post(who, typed)
    assert not Prompt.objects.exists()


def test_the_picker_asks_and_the_composer_answers(table, visit):
    visit("Vega").compose(pick={"do": "ask", "target": table.characters["Rook"].key, "question": "Who, me?"})
    question = latest()
    [prompt] = table.prompts("Rook")
    assert prompt.text == "Vega asks Rook: Who, me?"
    assert "This post answers… Vega asks Rook" in words(visit("Rook").thread())
    visit("Rook").compose("Yes, you.", answers=[prompt.id])
    assert links(table, "Vega", question) == [(latest().pk, "Rook")]


def test_a_whispered_question_and_its_answer_are_for_its_readers_alone(table, visit):
    table.seat("Ash", Role.PLAYER)
    question = table.post("Vega", f"Hello.\n[private=Rook]\n{ASK}\n[/private]")
    assert not table.prompts("Rook")[0].gives_away
    table.answer("Rook", text="Hiding.")
    assert links(table, "Vega", question) == [(latest().pk, "Rook")]
    page = words(visit("Ash").thread())
    assert not any(said in page for said in ("Where were", "Hiding", "Answered by"))


def test_a_question_in_a_message_counts_once(table, count):
    send_message(member=table.member("Vega"), seat=table.member("Rook").seat, text=ASK)
    assert count("Rook") == 1


def test_a_public_question_is_not_closed_by_a_whisper(table):
    table.post("Vega", ASK)
    with pytest.raises(Refusal, match="could not read this answer"):
        table.answer("Rook", text="[private=Vega]Hiding.[/private]")
    assert latest().persona.name == "Vega"
    table.answer("Rook", text="He leans in. [private=Vega]Hiding.[/private]")
    assert table.prompts("Rook") == []


def test_the_gm_answers_for_an_npc_who_may_be_hidden_since(table):
    question = table.post("Vega", "/ask @Dremmer Who sent you?")
    table.answer("GM", text="Nobody.")
    assert links(table, "Vega", question) == [(latest().pk, "Dremmer")]
    Persona.objects.filter(name="Dremmer").update(hidden=True)
    assert links(table, "Vega", question) == [(latest().pk, "Someone")]


def test_it_can_be_declined_and_the_asker_is_told(table, inbox):
    question = table.post("Vega", ASK)
    answers.pass_prompt(member=table.member("Rook"), prompt_id=table.prompts("Rook")[0].id)
    assert table.cards("Vega", question)[0].lines[-1].text == "Rook gives no answer."
    assert "Player 2 answered on your post" in inbox("Vega")


@pytest.mark.parametrize("edited", [None, "Never mind.", f"Hm.\n[private=GM]\n{ASK}\n[/private]"])
def test_it_goes_when_its_words_are_taken_back(table, visit, edited):
    vega = table.member("Vega")
    post = table.post("Vega", f"Hm.\n{ASK}")
    threads.edit_post(member=vega, post_id=post.pk, text=f"Well.\n{ASK}")
    assert len(table.prompts("Rook")) == 1
    if edited:
        threads.edit_post(member=vega, post_id=post.pk, text=edited)
    else:
        threads.delete_post(member=vega, post_id=post.pk)
    assert table.prompts("Rook") == []
    assert "Where were you" not in words(visit("Rook").thread())


def test_deleting_the_answer_asks_it_again(table):
    question = table.post("Vega", ASK)
    table.answer("Rook", text="Oops.")
    threads.delete_post(member=table.member("Rook"), post_id=latest().pk)
    assert links(table, "Vega", question) == []
    table.answer("Rook", text="At the well.")
    assert links(table, "Vega", question) == [(latest().pk, "Rook")]


def test_it_goes_to_the_gm_when_its_player_leaves_and_ends_with_its_scene(table):
    table.post("Vega", ASK)
    members.leave(member=table.member("Rook"))
    assert [prompt.text for prompt in table.prompts("GM")] == ["Vega asks Rook: Where were you?"]
    threads.update_thread(member=table.gm, thread_id=table.scene.pk, closed=True)
    assert table.prompts("GM") == []


@pytest.mark.parametrize("reply", ["At the well.", "/answer At the well."])
def test_it_is_mailed_and_answered_by_reply(table, postbox, visit, reply):
    question = table.post("Vega", ASK)
    mail = postbox.one_for("Rook")
    assert "Where were you?" in everything_in(mail)
    postbox.reply(mail, reply)
    assert table.prompts("Rook") == []
    assert links(table, "Vega", question) == [(latest().pk, "Rook")]
    assert "At the well." in words(visit("Vega").thread())


def test_up_next_links_to_each_post_that_takes_the_turn(table, visit):
    call = table.post("GM", "Well?", up_next=[table.characters[name].pk for name in ("Vega", "Rook")])
    first, second = table.post("Vega", "I go."), table.post("Rook", "So do I.")
    assert links(table, "GM", call) == [(first.pk, "Vega"), (second.pk, "Rook")]
    assert links(table, "GM", table.post("Vega", "And on.")) == []
    assert "Called on by The GM" in words(visit("Vega").thread())


def test_a_move_called_ask_keeps_its_command():
    pack = builtin_pack("wasteland")
    move = pack.moves[0].model_copy(update={"aliases": ["ask"]})
    with_the_move = Pack.model_construct(moves=[move])
    assert (read_line(pack, ASK).name, ask_word(pack)) == ("ask", "ask")
    assert (read_line(with_the_move, ASK).move, ask_word(with_the_move)) == (move, "question")
