"""Replies that come twice, late, to the wrong address, or not above the quoted mail."""

import pytest

from moves.card_text import card_lines
from moves.models import Prompt, PromptKind, Roll, RollKind
from notifications.inbound.message import Ignored, parse
from notifications.inbound.reply import reply_text
from notifications.mail_replies import MOST_REFUSALS_AN_HOUR, receive
from play import answers, sessions, threads
from rulebook.errors import Refusal
from tests.support.mail import reply_bytes
from threads.models import Post

OUTLOOK = "_" * 32 + "\nFrom: play@example.com\nSent: Monday, March 2, 2026 6:04 PM\nTo: Ada\nSubject: The gate\n\n"


@pytest.fixture
def letter(table, postbox):
    table.post("GM", "The gate is shut.")
    return postbox.one_for("Vega")


def in_reply_to(message):
    return {"In-Reply-To": message.extra_headers["Message-ID"]}


def moves_made():
    return Roll.objects.filter(kind=RollKind.MOVE).count()


def read(text):
    return reply_text(parse(f"From: ada@example.com\nContent-Type: text/plain; charset=utf-8\n\n{text}".encode()))


def test_a_reply_sent_again_rolls_again_only_once_its_writer_has_been_asked(postbox, letter):
    turn = "I dive.\n\n/act-under-fire"
    assert postbox.reply(letter, turn, **in_reply_to(letter)) == "accepted"
    postbox.tick()
    assert postbox.reply(letter, turn, **in_reply_to(letter)).startswith("refused")
    assert moves_made() == 1
    refusal = postbox.one_for("Vega")
    assert postbox.reply(refusal, turn, **in_reply_to(refusal)) == "accepted"
    assert moves_made() == 2


def test_a_refused_reply_can_be_sent_again_as_it_was(table, postbox, letter):
    turn = "/act-under-fire"
    threads.play_x_card(member=table.gm, thread_id=table.scene.pk)
    assert postbox.reply(letter, turn, **in_reply_to(letter)).startswith("refused")
    threads.resume_scene(member=table.gm, thread_id=table.scene.pk)
    assert postbox.reply(letter, turn, **in_reply_to(letter)) == "accepted"


def test_a_late_reply_does_not_roll_a_call_that_its_link_has_answered(table, postbox):
    table.post("GM", "/call @Vega act-under-fire")
    called = postbox.one_for("Vega")
    answers.answer_prompt(member=table.member("Vega"), prompt_id=Prompt.objects.get().pk, picks=[1])
    assert postbox.reply(called, "I dive.\n\n/act-under-fire").startswith("refused")
    assert moves_made() == 1
    assert postbox.reply(called, "I look about.\n\n/read-a-sitch") == "accepted"
    table.post("GM", "/call @Vega act-under-fire")
    assert postbox.reply(called, "I dive again.\n\n/act-under-fire") == "accepted"


def test_a_reply_to_a_mail_that_takes_none_comes_back_with_its_text(table, postbox, letter):
    sessions.end_session(member=table.gm)
    (recap,) = [message for message in postbox.tick()["Vega"] if not message.reply_to]
    posts = Post.objects.count()
    raw = reply_bytes("play@example.com", recap.to[0], "My whole turn.", recap.body, **in_reply_to(recap))
    assert receive(raw).startswith("refused")
    assert "My whole turn." in postbox.one_for("Vega").body
    from_a_stranger = reply_bytes("play@example.com", "eve@example.org", "Hello.", **in_reply_to(recap))
    away = reply_bytes("play@example.com", recap.to[0], "Away.", Precedence="auto_reply", **in_reply_to(recap))
    for unanswered in (raw, from_a_stranger, away):
        with pytest.raises(Ignored):
            receive(unanswered)
    assert postbox.tick() == {}
    assert Post.objects.count() == posts


def test_a_reply_to_a_public_and_a_private_address_is_private(table, postbox):
    table.post("GM", "All quiet. [private=Vega]Rook is the traitor.[/private]")
    public, private = postbox.tick()["Vega"]
    receive(reply_bytes(public.reply_to[0], public.to[0], "I knew it.", Cc=private.reply_to[0]))
    assert "Rook" not in postbox.tick()


def test_a_private_call_is_not_rolled_in_the_open_by_a_reply_to_the_public_mail(table, postbox):
    table.post("GM", "All quiet.\n\n[private=Vega]\n/call @Vega act-under-fire\n[/private]")
    public, private = postbox.tick()["Vega"]
    assert postbox.reply(public, "I shrug.\n\n/choose 1").startswith("refused")
    assert postbox.reply(private, "/choose 1") == "accepted"
    assert moves_made() == 1
    assert "Rook" not in postbox.tick()


def test_the_last_refusal_of_an_hour_says_that_no_more_will_come(postbox, letter):
    for _ in range(MOST_REFUSALS_AN_HOUR + 1):
        postbox.reply(letter, "/sieze")
    *earlier, last = postbox.tick()["Vega"]
    assert "an hour" in last.body
    assert not any("an hour" in refusal.body for refusal in earlier)


@pytest.fixture
def question(table):
    table.post("Vega", "/read-a-sitch prefer=1", dice=[4, 3])
    return Prompt.objects.get(kind=PromptKind.QUESTION)


@pytest.mark.parametrize("answer", [answers.answer_prompt, answers.answer_in_words])
@pytest.mark.parametrize("secret", ["[private=Vega]It is mined.[/private]", "/w Vega It is mined."])
def test_an_answer_that_would_publish_a_secret_is_refused(table, question, answer, secret):
    given = {"member": table.gm, "prompt_id": question.pk, "revision": None}
    with pytest.raises(Refusal, match="secret"):
        answer(**given, text=f"The drain. {secret}")
    assert not answer(**given, text="The drain [the north one], w/ Vega and/or a note.").is_open


def test_an_answer_that_makes_no_post_keeps_its_later_paragraphs(table, question):
    text = "/answer The drain.\n\nMind the rats."
    answers.answer_in_words(member=table.gm, prompt_id=question.pk, revision=None, text=text)
    (card,) = table.cards("Vega", Post.objects.get())
    assert "The drain. Mind the rats." in " ".join(card_lines(card))


def test_a_quote_of_the_writers_own_under_the_quoted_mail_stays(letter):
    quoted = "".join(f"> {line}\n" for line in letter.body.splitlines())
    turn = "The sign reads:\n\n> KEEP OUT\n\nI go in."
    assert read(f"On 3/2/26 18:04, play@example.com wrote:\n{quoted}\n{turn}\n") == turn


@pytest.mark.parametrize(
    ("above", "below", "expected"),
    [
        ("", "I go in.", "I go in."),
        ("Sent from my iPhone", "I go in.", "I go in."),
        ("I go in.", "/roll 2d6", "I go in.\n\n/roll 2d6"),
        ("I go in.", "Acme Ltd is registered in Wales", "I go in."),
    ],
)
def test_a_reply_under_an_original_with_no_quote_marks_is_read(letter, above, below, expected):
    assert read(f"{above}\n{OUTLOOK}{letter.body}\n{below}\n") == expected


@pytest.mark.parametrize(
    ("first", "second", "gap"),
    [
        ("/answer I mean to leave at dawn with the truck and all of the water that", "I can carry.", " "),
        ("/seize-by-force @Dremmer with=shotgun variant=assault use=read-a-sitch +1", "prefer=1,3", " "),
        ("/roll 2d6 # to see whether the old rope bridge holds my weight as I go", "across it", " "),
        ("/roll 2d6 # to see whether the old rope bridge holds my weight as I go", "Then I run.", "\n"),
        ("/answer I mean to leave at dawn with the truck and all of the water too", "/answer Yes.", "\n"),
        ("/roll 2d6", "and then I run.", "\n"),
    ],
)
def test_a_command_that_a_plain_mail_wrapped_is_whole(first, second, gap):
    assert read(f"{first}\n{second}\n") == f"{first}{gap}{second}"


def test_outlooks_links_are_neither_doubled_nor_run_into_a_word():
    written = "See the map<https://example.com/map> at www.example.com<http://www.example.com/>."
    assert read(written) == "See the map <https://example.com/map> at www.example.com."
