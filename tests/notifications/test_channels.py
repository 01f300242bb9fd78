"""A channel is one class and one line in a list. The collector and the sender do the rest."""

from collections import defaultdict

import pytest

from notifications import collector, outbox, sender
from notifications.channels import discord
from notifications.channels.base import Channel, ChannelBusy, ChannelDown, RowRefused
from notifications.channels.registry import CHANNELS
from notifications.letters.posts import entries_for
from notifications.models import Kind, Mail, State
from notifications.news import unread_posts
from notifications.preferences import recipient_of
from notifications.status import outbox_status
from play import members, threads


@pytest.fixture
def pager(postbox):
    """A toy channel. `pages` is what it has sent to each name, and its `troubles` are raised in turn."""

    class Pager(Channel):
        kinds = ("pager",)
        pages = defaultdict(list)
        troubles = []

        def queue_news(self, new):
            for member, thread_id, after_seq, upto_seq in new.notices_for(new.members):
                outbox.queue_news(member, thread_id, after_seq=after_seq, upto_seq=upto_seq, kind="pager")

        def queue_owed(self, member, *, new, nudged):
            outbox.queue("pager", member, data={"owed": len(new)})

        def send(self, row):
            if self.troubles:
                raise self.troubles.pop(0)
            member = recipient_of(row)
            if member is None:
                return State.NOT_NEEDED
            if "owed" in row.data:
                self.pages[member.name].append(f"You owe {row.data['owed']}.")
                return State.SENT
            posts = unread_posts(member, row.thread, row.after_seq, row.upto_seq)
            if not posts:
                return State.NOT_NEEDED
            self.pages[member.name].append(" ".join(entry.text for entry in entries_for(member, posts)))
            return State.SENT

    # It goes first, so that its troubles would be seen to hold up the mail.
    CHANNELS.insert(0, Pager)
    yield Pager
    CHANNELS.remove(Pager)


def pages_for(table, pager, who):
    return pager.pages[table.member(who).name]


def count_of_pages(pager):
    return sum(len(pages) for pages in pager.pages.values())


def test_each_kind_of_row_has_exactly_one_channel():
    kinds = [kind for channel in CHANNELS for kind in channel.kinds]
    assert len(kinds) == len(set(kinds))
    assert set(kinds) >= set(Kind)
    assert max(len(kind) for kind in kinds) <= Mail._meta.get_field("kind").max_length


def test_a_new_channel_gets_a_burst_as_one_notice_whatever_the_mail_settings(table, postbox, pager):
    postbox.choose("Rook", "none")
    table.post("Vega", "One.")
    collector.collect()
    table.post("Vega", "Two.")
    assert set(postbox.tick()) == {"GM"}
    assert pages_for(table, pager, "Rook") == pages_for(table, pager, "GM") == ["One. Two."]
    assert pages_for(table, pager, "Vega") == []


def test_a_new_channel_hears_once_of_what_is_owed(table, postbox, pager):
    table.post("GM", "Well?", up_next=[table.characters["Rook"].pk])
    assert "Rook is up next." in postbox.one_for("Rook").body
    postbox.tick()
    assert sorted(pages_for(table, pager, "Rook")) == ["Well?", "You owe 1."]
    assert pages_for(table, pager, "Vega") == ["Well?"]


def test_a_new_channel_sends_only_what_its_reader_may_see(table, postbox, pager):
    table.post("GM", "Dusk. [private=Vega]A glint.[/private]")
    table.post("GM", "/w Vega Only you.")
    postbox.tick()
    assert pages_for(table, pager, "Rook") == ["Dusk."]
    (page,) = pages_for(table, pager, "Vega")
    assert "A glint." in page
    assert "Only you." in page


def test_a_new_channel_checks_again_at_sending(table, postbox, pager):
    table.post("GM", "For the cast.")
    collector.collect()
    assert Mail.objects.filter(kind="pager").count() == 2
    members.remove_member(member=table.gm, seat=table.member("Rook").seat)
    threads.update_thread(member=table.gm, thread_id=table.scene.pk, cast=[], limited=True)
    postbox.tick()
    assert count_of_pages(pager) == 0


@pytest.mark.parametrize(
    ("trouble", "sent_at_once", "sent_after_a_minute"),
    [
        (RowRefused("Too long."), 1, 2),
        (ValueError("A bug."), 1, 2),
        (ChannelDown("No signal."), 0, 2),
        (ChannelBusy("Slow down.", seconds=100), 0, 1),
    ],
    ids=["refused", "bug", "down", "busy"],
)
def test_a_new_channels_rows_are_tried_again(
    table, postbox, pager, clock, mailoutbox, trouble, sent_at_once, sent_after_a_minute
):
    pager.troubles.append(trouble)
    table.post("Vega", "Hello.")
    collector.collect()
    sender.send_due()
    assert count_of_pages(pager) == sent_at_once
    assert len(mailoutbox) == 2
    assert outbox_status().last_error
    clock.forward(minutes=1)
    sender.send_due()
    assert count_of_pages(pager) == sent_after_a_minute
    clock.forward(minutes=1)
    sender.send_due()
    assert count_of_pages(pager) == 2


@pytest.mark.parametrize(
    ("trouble", "state"),
    [(RowRefused("No."), State.FAILED), (ChannelBusy("No."), State.FAILED), (ChannelDown("No."), State.WAITING)],
    ids=["refused", "busy", "down"],
)
def test_a_row_is_given_up_after_days_unless_its_channel_is_down(table, postbox, pager, clock, trouble, state):
    pager.troubles.extend([trouble] * 10)
    table.post("Vega", "/w GM Hello.")
    collector.collect()
    for _ in range(6):
        sender.send_due()
        clock.forward(days=1)
    assert Mail.objects.values_list("state", "error").get(kind="pager") == (state, "No.")


def test_rows_as_the_first_release_stored_them_are_sent(table, postbox, monkeypatch):
    post = table.post("Vega", "Hello.")
    rook = table.member("Rook")
    copied = []
    monkeypatch.setattr(discord, "_execute", lambda path, message: copied.append(message["embeds"][0]["description"]))
    discord.connect(table.gm, "12/token")
    Mail.objects.create(kind="discord", thread=table.scene, data={"post": post.event_id})
    Mail.objects.create(
        kind="news", member=rook, user=rook.user, thread=table.scene, upto_seq=post.position, data={"prompts": []}
    )
    Mail.objects.create(kind="account", data={"to": "ada@example.com", "subject": "Reset", "text": "Link", "html": ""})
    sender.send_due()
    assert copied == ["Hello."]
    assert list(Mail.objects.values_list("state", flat=True)) == [State.SENT] * 3


def test_a_channel_gets_a_posts_dice_in_words(table, postbox, pager):
    table.post("Vega", "I count [[1d6]] paces.", dice=[4])
    postbox.tick()
    assert pages_for(table, pager, "Rook") == ["I count 4 (1d6) paces."]
