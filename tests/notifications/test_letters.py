"""What a mail shows, and the form in which it leaves."""

import email
import email.policy

import pytest

from play import threads
from tests.support.mail import everything_in


def on_the_wire(message):
    return message.message().as_bytes(linesep="\r\n")


@pytest.mark.parametrize(
    ("text", "label"),
    [
        ("It was ||the ((very)) butler|| after all.", "[Spoiler]"),
        ("[spoiler=Who & why]The [spoiler]old[/spoiler]\n\nbutler.[/spoiler]\n\nafter all.", "[Who & why]"),
        ("It was ||[[1d6 # butler]]|| after all.", "[Spoiler]"),
    ],
)
def test_a_spoiler_is_a_link_to_its_post(table, postbox, text, label):
    post = table.post("GM", text, dice=[3] if "1d6" in text else [])
    message = postbox.one_for("Vega")
    assert "butler" not in everything_in(message)
    assert "after all." in message.body
    assert f"{label} (http" in message.body
    assert message.alternatives[0].content.count(f"/{post.pk}/") == 2


@pytest.mark.parametrize("words", ["The dust blows on. ", "Пыль летит. "])
def test_a_long_digest_starts_with_what_is_owed_and_is_not_clipped(table, postbox, clock, words):
    postbox.choose("Rook", "digest", every_scene=True, hour=0)
    postbox.tick()
    for scene in range(4):
        thread = threads.create_thread(member=table.gm, title=f"Scene {scene}")
        for number in range(8):
            table.post("GM", f"Post {scene}-{number}. {words * 150}", thread=thread)
    table.post("GM", "Well?", up_next=[table.characters["Rook"].pk])
    clock.forward(days=1)
    digest = postbox.one_for("Rook")
    assert 70_000 < len(on_the_wire(digest)) < 102_000
    for form in (digest.body, digest.alternatives[0].content):
        assert form.index("Rook is up next.") < form.index("Scene 0")
        assert all(f"Post {scene}-7." in form for scene in range(4))
        assert "on the site" in form


def test_a_post_too_long_for_a_mail_is_linked(table, postbox):
    table.post("GM", "The dust blows on. " * 4000)
    message = postbox.one_for("Vega")
    assert len(on_the_wire(message)) < 102_000
    assert "on the site" in message.body


@pytest.mark.parametrize("text", ["Plain.", "Café, she says.", "Пыль летит. " * 200])
def test_a_mail_is_seven_bit_with_its_stop_link_unfolded(table, postbox, text):
    table.post("GM", text)
    raw = on_the_wire(postbox.one_for("Vega"))
    assert raw.isascii()
    assert b"\r\nList-Unsubscribe: <http" in raw
    assert max(map(len, raw.split(b"\r\n"))) <= 998
    parsed = email.message_from_bytes(raw, policy=email.policy.default)
    for form in ("plain", "html"):
        assert text.strip() in parsed.get_body((form,)).get_content()


def test_results_and_refusals_say_that_they_answer_a_mail(table, postbox):
    table.post("GM", "Well?")
    news = postbox.one_for("Vega")
    assert news.extra_headers["Auto-Submitted"] == "auto-generated"
    for text in ("I nod.", "/seize-by-force @Nobody"):
        postbox.reply(news, text)
        assert postbox.one_for("Vega").extra_headers["Auto-Submitted"] == "auto-replied"
