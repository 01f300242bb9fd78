"""A Discord ping says that the game waits on someone, and tells the channel nothing that it couldn't see."""

import pytest
from django.utils import timezone

from play import threads

VEGAS_ID = "10000000000000001"


@pytest.fixture
def pings(postbox, channel, visit):
    """Vega has given her id. This runs the worker, and gives the pings that it sent."""
    visit("Vega").open("alert_settings").press("Save these", {"discord_id": f" <@{VEGAS_ID}> "})

    def run():
        postbox.tick()
        sent = [body for _, body in channel.requests if "content" in body]
        channel.requests.clear()
        return sent

    return run


def up_next(table, *names, **more):
    return table.post("GM", "Well?", up_next=[table.characters[name].pk for name in names], **more)


def test_only_someone_who_gave_an_id_is_pinged_and_a_title_pings_nobody(table, pings, clock):
    threads.update_thread(member=table.gm, thread_id=table.scene.pk, title="@everyone <@2>")
    up_next(table, "Vega", "Rook")
    (ping,) = pings()
    assert ping["allowed_mentions"] == {"parse": [], "users": [VEGAS_ID]}
    assert ping["content"].startswith(f"<@{VEGAS_ID}> The game is waiting on you for a post in **@everyone \\<@2>**.")
    assert pings() == []
    clock.forward(days=2, minutes=1)
    assert pings() == [ping]


def test_a_secret_neither_makes_a_ping_nor_changes_its_words_or_its_time(table, pings, settings, clock):
    settings.MAIL_DELAY = 60
    vega = table.characters["Vega"].persona_id
    cellar = threads.create_thread(member=table.gm, title="The cellar", cast=[vega], limited=True)
    up_next(table, "Vega")
    assert pings() == []
    clock.forward(seconds=20)
    up_next(table, "Vega", thread=cellar)
    table.post("Vega", "/seize-by-force @Dremmer", dice=[5, 4], thread=cellar)
    assert pings() == []
    clock.forward(seconds=11)
    (ping,) = pings()
    assert f"in **{table.scene.title}**.\n" in ping["content"]
    clock.forward(hours=1)
    assert pings() == []


def test_a_whispered_move_in_an_open_scene_pings_nobody_but_an_open_one_does(table, pings):
    table.post("Vega", "[private=GM]\n/read-a-sitch\n[/private]", dice=[5, 4])
    assert table.prompts("Vega")
    assert pings() == []
    table.post("Vega", "/seize-by-force @Dremmer", dice=[5, 4])
    assert len(pings()) == 1


def test_quiet_hours_hold_a_ping_and_an_answer_cancels_it(table, pings, visit, clock):
    hour = timezone.now().hour
    visit("Vega").open("alert_settings").press("Save these", {"quiet_from": hour, "quiet_until": (hour + 3) % 24})
    for answers, expected in [(False, 1), (True, 0)]:
        table.post("Vega", "Ready.")
        up_next(table, "Vega")
        assert pings() == []
        if answers:
            table.post("Vega", "Here.")
        clock.forward(hours=3)
        assert len(pings()) == expected
        clock.forward(hours=21)


def test_in_a_forum_a_ping_goes_to_its_scenes_thread(table, pings, postbox, channel):
    channel.answers += [(400, {}, {"code": 220001}), (200, {}, {"channel_id": "71"})]
    up_next(table, "Vega")
    postbox.tick()
    assert [path for path, body in channel.requests if "content" in body] == ["/12/token?thread_id=71&wait=true"]


@pytest.mark.parametrize(
    ("typed", "reason"),
    [
        ({"discord_id": "vega#1234"}, "not your Discord name"),
        ({"discord_id": f"<@&{VEGAS_ID}>"}, "not your Discord name"),
        ({"quiet_from": 22}, "Set both ends"),
        ({"quiet_from": 0, "quiet_until": 0}, "can’t end at the hour"),
    ],
)
def test_a_setting_that_cannot_work_is_explained(visit, typed, reason):
    assert reason in visit("Vega").open("mail_settings").press("Save these", typed).text
