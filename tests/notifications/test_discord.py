"""A stand-in for Discord that limits, refuses, or is a forum."""

NEEDS_A_THREAD = (400, {}, {"code": 220001, "message": "A forum channel needs a thread"})


def copied(channel):
    return [body["embeds"][0]["description"] for _, body in channel.requests]


def test_posts_stay_in_order_when_discord_asks_for_a_wait(table, postbox, channel, clock):
    channel.answers.append((429, {"Retry-After": "30"}))
    for text in ("One.", "Two."):
        table.post("Vega", text)
    postbox.tick()
    table.post("Vega", "Three.")
    postbox.tick()
    assert copied(channel) == ["One."]
    clock.forward(minutes=1)
    postbox.tick()
    assert copied(channel) == ["One.", "One.", "Two.", "Three."]


def test_a_forum_gets_a_thread_for_a_scene_and_another_if_that_is_deleted(table, postbox, channel):
    saved = (200, {}, {"channel_id": "71"})
    channel.answers += [NEEDS_A_THREAD, saved, saved, (404, {}, {"code": 10003}), (200, {}, {"channel_id": "72"})]
    for text in ("One.", "Two.", "Three.", "Four."):
        table.post("Vega", text)
    postbox.tick()
    assert [(path, body.get("thread_name")) for path, body in channel.requests] == [
        ("/12/token?wait=true", None),
        ("/12/token?wait=true", table.scene.title),
        ("/12/token?thread_id=71&wait=true", None),
        ("/12/token?thread_id=71&wait=true", None),
        ("/12/token?wait=true", table.scene.title),
        ("/12/token?thread_id=72&wait=true", None),
    ]


def test_the_gm_is_told_while_discord_refuses_posts(table, postbox, channel, visit):
    channel.answers += [NEEDS_A_THREAD, (400, {}, {"code": 40067, "message": "A tag is required"})]
    table.post("Vega", "One.")
    postbox.tick()
    page = visit("GM").read("mail_settings")
    assert "A tag is required" in page
    assert "is connected" not in page
    table.post("Vega", "Two.")
    postbox.tick()
    assert "is connected" in visit("GM").read("mail_settings")


def test_the_gm_is_told_while_discord_is_down(table, postbox, channel, visit, clock):
    channel.answers.append((503, {}))
    table.post("Vega", "One.")
    postbox.tick()
    assert "is connected" not in visit("GM").read("mail_settings")
    clock.forward(minutes=1)
    postbox.tick()
    assert "is connected" in visit("GM").read("mail_settings")
