"""A whisper comes in a mail of its own, so that each reply has the readers that one would expect."""

import pytest

from notifications import collector, sender
from notifications.channels.base import ChannelDown
from notifications.channels.mail import Email
from play import posts, threads
from tests.support.mail import everything_in
from threads.models import Post


def public_and_private(postbox, who):
    public, private = postbox.tick()[who]
    assert private.subject == f"{public.subject} (private)"
    assert private.extra_headers["References"] != public.extra_headers["References"]
    return public, private


def readers_of_a_reply(table, postbox, message):
    assert postbox.reply(message, "I nod.") == "accepted"
    audience = Post.objects.latest("position").event.audience
    return {who for who in table.members if table.member(who).hears(audience)}


@pytest.mark.parametrize("mode", ["at-once", "owed"])
@pytest.mark.parametrize("texts", [["/w Vega Psst.", "All quiet."], ["All quiet. [private=Vega]Psst.[/private]"]])
def test_only_a_reply_to_the_whisper_is_private(table, postbox, mode, texts):
    postbox.choose("Vega", mode)
    for text in texts:
        table.post("GM", text)
    table.post("GM", "Well?", up_next=[table.characters["Vega"].pk])
    public, private = public_and_private(postbox, "Vega")
    assert "All quiet." in public.body
    assert "Vega is up next." in public.body
    assert "Psst." not in everything_in(public)
    assert "Psst." in private.body
    assert "Well?" not in private.body
    assert readers_of_a_reply(table, postbox, private) == {"GM", "Vega"}
    assert readers_of_a_reply(table, postbox, public) == set(table.members)
    assert table.prompts("Vega") == []


def test_the_gm_can_answer_each_players_whisper(table, postbox):
    table.post("Vega", "/w GM I lie.")
    table.post("Rook", "/w GM I steal.")
    from_vega, from_rook = postbox.tick()["GM"]
    assert "I steal." not in from_vega.body
    assert readers_of_a_reply(table, postbox, from_vega) == {"GM", "Vega"}
    assert readers_of_a_reply(table, postbox, from_rook) == {"GM", "Rook"}


def test_a_secret_roll_in_a_reply_comes_back_apart(table, postbox):
    table.post("GM", "Well?")
    postbox.reply(postbox.one_for("Vega"), "I look.\n\n/gmroll 1d6 # luck")
    public, private = public_and_private(postbox, "Vega")
    assert "luck" not in everything_in(public)
    assert "luck" in private.body


def test_a_private_pick_is_asked_for_in_the_private_mail(table, postbox):
    table.post("Vega", "I look.\n\n[private=GM]\n/read-a-sitch\n[/private]", dice=[4, 3])
    asked = postbox.one_for("Vega")
    assert asked.subject.endswith("(private)")
    assert postbox.reply(asked, "1") == "accepted"
    assert postbox.one_for("Vega").subject.endswith("(private)")


def test_a_limited_scene_is_not_a_whisper(table, postbox):
    cellar = threads.create_thread(
        member=table.gm, title="Cellar", cast=[table.characters["Vega"].persona_id], limited=True
    )
    table.post("GM", "Dark.\n\n/roll 1d6", thread=cellar, dice=[3], up_next=[table.characters["Vega"].pk])
    assert postbox.one_for("Vega").subject.endswith("Cellar")


def test_what_is_added_to_a_post_does_not_bring_its_whisper_again(table, postbox):
    post = table.post("GM", "All quiet. [private=Vega]Psst.[/private]")
    postbox.tick()
    posts.carry_on(member=table.gm, post_id=post.pk, text="A shot.")
    assert "Psst." not in postbox.one_for("Vega").body
    threads.reveal_part(member=table.gm, post_id=post.pk, number=1)
    revealed = postbox.one_for("Vega")
    assert "Psst." in revealed.body
    assert "(private)" not in revealed.subject


@pytest.mark.parametrize("days", [0, 40])
def test_only_when_i_owe_does_not_repeat_the_scene(table, postbox, clock, days):
    postbox.choose("Vega", "owed")
    table.post("GM", "/w Vega Psst.")
    table.post("GM", "Long ago.", up_next=[table.characters["Vega"].pk])
    postbox.reply(postbox.tick()["Vega"][0], "I nod.")
    postbox.tick()
    table.post("Rook", "Meanwhile.")
    clock.forward(days=days)
    postbox.tick()
    table.post("GM", "And now?", up_next=[table.characters["Vega"].pk])
    body = postbox.one_for("Vega").body
    assert "Meanwhile." in body
    assert "Long ago." not in body


def test_each_mail_comes_once_after_an_outage(table, postbox, clock, monkeypatch):
    send = Email.send

    def write_but_fail(channel, row):
        send(channel, row)
        raise ChannelDown("Down.")

    postbox.choose("Rook", "none")
    table.post("GM", "All quiet. [private=Vega]Psst.[/private]")
    with monkeypatch.context() as patch:
        patch.setattr(Email, "send", write_but_fail)
        patch.setattr("django.core.mail.backends.locmem.EmailBackend.send_messages", lambda *_: 0)
        collector.collect()
        sender.send_due()
    table.post("GM", "Later.")
    clock.forward(hours=2)
    bodies = [message.body for message in postbox.tick()["Vega"]]
    assert len(bodies) == 3
    assert sum("Psst." in body for body in bodies) == sum("Later." in body for body in bodies) == 1


@pytest.mark.parametrize("by_edit", [False, True])
def test_a_revealed_mention_is_mailed_to_someone_outside_the_scene(table, postbox, by_edit):
    table.scene.cast.clear()
    post = table.post("GM", "[private=Vega]@Rook did it.[/private]")
    assert "Rook" not in postbox.tick()
    if by_edit:
        threads.edit_post(member=table.gm, post_id=post.pk, text="@Rook did it.")
    else:
        threads.reveal_part(member=table.gm, post_id=post.pk, number=1)
    assert "did it." in postbox.one_for("Rook").body


def test_a_mention_that_stays_secret_brings_no_mail_when_another_secret_is_revealed(table, postbox):
    table.scene.cast.clear()
    post = table.post("GM", "[private=Vega]Run.[/private] [private=Vega]@Rook did it.[/private]")
    postbox.tick()
    threads.reveal_part(member=table.gm, post_id=post.pk, number=1)
    assert "Rook" not in postbox.tick()
