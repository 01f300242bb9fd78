"""What is pushed, when, and to which devices, against a stand-in that decrypts it."""

import io
import subprocess
import sys
from datetime import UTC, datetime

import pytest
from django.contrib.sessions.models import Session
from django.core.management import call_command
from django.utils import timezone

from accounts.models import User
from notifications import collector, tasks
from notifications.models import Device, Mail, PushKey, State
from notifications.push.devices import MOST_DEVICES
from notifications.push.service import is_push_service
from play import members, threads
from play.moving_posts import move_posts
from tests.support.push import to_base64
from tests.support.site import ROOT
from threads.models import LaterPost

PASSWORD = "a long dry road"


@pytest.fixture
def phone(table, postbox, push_service):
    user = table.user("Vega")
    user.set_password(PASSWORD)
    user.save()
    return push_service.phone_of(table, "Vega", headers={"User-Agent": "Mozilla/5.0 (Android 15) Firefox/140.0"})


@pytest.fixture
def pushes(postbox, push_service):
    """Runs the worker, and gives what Vega's devices got."""

    def run():
        postbox.tick()
        return push_service.take().get("Vega", [])

    return run


def up_next(table, text="Well?", **more):
    return table.post("GM", text, up_next=[table.characters["Vega"].pk], **more)


def test_a_push_says_what_is_owed_and_opens_on_it(table, phone, pushes):
    up_next(table)
    (push,) = pushes()
    assert push["title"] == f"Waiting on you · {table.campaign.name}"
    assert push["body"] == f"{table.scene.title}: Vega is up next."
    assert (push["reader"], push["count"]) == (table.user("Vega").pk, 1)
    assert 'id="composer"' in phone.get(push["path"]).text
    assert pushes() == []


def test_a_roll_is_pushed_as_a_sentence(table, phone, pushes):
    table.post("Vega", "Here.")
    table.post("Rook", "/roll 2d6", dice=[1, 2])
    (push,) = pushes()
    assert push["body"] == "Rook: Roll. Rolled 2d6: 1 and 2, for 3."


def test_a_burst_across_scenes_is_one_push_without_its_spoilers(table, phone, pushes, settings, clock):
    settings.MAIL_DELAY = 60
    roof = threads.create_thread(member=table.gm, title="The roof", cast=[table.characters["Vega"].persona_id])
    for thread, text in [(roof, "One."), (None, "Two."), (roof, "It was ||the cook|| all along.")]:
        table.post("Rook", text, thread=thread)
        clock.forward(seconds=20)
        assert pushes() == []
    clock.forward(seconds=31)
    (push,) = pushes()
    assert push["title"].startswith("The roof")
    assert push["body"] == "Rook: It was [Spoiler] all along.\nAnd 2 more, in 2 threads."


def test_ones_own_pick_is_pushed_only_once_it_has_been_left(table, phone, pushes, settings, clock):
    settings.MAIL_DELAY = 60
    post = table.post("Vega", "/seize-by-force @Dremmer", dice=[5, 4])
    pushes()
    clock.forward(minutes=5)
    assert pushes() == []
    clock.forward(minutes=6)
    (push,) = pushes()
    assert "Seize by Force needs a choice" in push["body"]
    assert push["path"] == phone.url("post", post.pk)


def test_the_longest_words_fit_in_a_push(table, phone, pushes):
    table.post("GM", "𠀋𠀋𠀋 " * 500)
    assert len(pushes()) == 1


def test_what_is_read_or_hidden_before_sending_is_not_pushed(table, phone, pushes):
    table.post("GM", "Read on the site.")
    collector.collect()
    phone.thread()
    assert pushes() == []
    vega, rook = (table.characters[name].persona_id for name in ("Vega", "Rook"))
    cellar = threads.create_thread(member=table.gm, title="The cellar", cast=[vega, rook], limited=True)
    table.post("GM", "Down here.", thread=cellar)
    collector.collect()
    threads.update_thread(member=table.gm, thread_id=cellar.pk, cast=[rook])
    assert pushes() == []
    up_next(table)
    collector.collect()
    members.leave(member=table.member("Vega"))
    assert pushes() == []


def test_someone_can_ask_for_only_what_they_owe_and_is_reminded(table, phone, pushes, postbox, clock):
    phone.open("alert_settings").press("Save these", {"pushes_posts": []})
    table.post("Rook", "Chatter.")
    assert "Vega" in postbox.tick()
    assert pushes() == []
    up_next(table)
    assert len(pushes()) == 1
    clock.forward(days=2, minutes=1)
    assert len(pushes()) == 1


@pytest.mark.parametrize("is_seen", [True, False])
def test_mail_waits_for_a_push_and_then_brings_what_was_not_seen(table, phone, postbox, push_service, clock, is_seen):
    for text in ("One.", "Two."):
        table.post("GM", text)
        assert set(postbox.tick()) == {"Rook"}
    if is_seen:
        phone.get(push_service.take()["Vega"][-1]["path"])
    clock.forward(minutes=31)
    mails = postbox.tick().get("Vega", [])
    assert ["One." in mail.body and "Two." in mail.body for mail in mails] == ([] if is_seen else [True])


def test_what_is_seen_and_still_owed_is_mailed_later(table, phone, postbox, clock):
    up_next(table)
    assert "Vega" not in postbox.tick()
    phone.thread()
    clock.forward(minutes=31)
    assert "Vega is up next." in postbox.one_for("Vega").body


@pytest.mark.parametrize(
    ("status", "is_kept", "state"),
    [(404, False, State.NOT_NEEDED), (410, False, State.NOT_NEEDED), (403, True, State.FAILED), (503, True, "waiting")],
)
def test_a_push_that_fails_lets_the_mail_go(table, phone, postbox, push_service, status, is_kept, state):
    push_service.answers.append((status, {}))
    table.post("GM", "Dusk.")
    assert "Dusk." in postbox.one_for("Vega").body
    assert Device.objects.exists() == is_kept
    assert Mail.objects.get(kind="push").state == state


def test_a_redirect_is_not_followed(table, phone, pushes, push_service):
    push_service.answers.append((302, {"Location": f"{push_service.origin}/elsewhere"}))
    table.post("GM", "Dusk.")
    assert pushes() == []
    assert len(push_service.requests) == 1


def test_only_the_device_whose_service_was_busy_is_tried_again(table, phone, pushes, push_service, clock):
    push_service.phone_of(table, "Vega")
    push_service.answers.append((429, {"Retry-After": "120"}))
    table.post("GM", "Dusk.")
    assert len(pushes()) == 1
    clock.forward(seconds=60)
    assert pushes() == []
    clock.forward(seconds=62)
    assert len(pushes()) == 1
    first, second, third = (path for path, _ in push_service.requests)
    assert first == third != second


def test_quiet_hours_hold_the_night_for_one_push_in_the_readers_morning(table, phone, pushes, push_service, clock):
    User.objects.filter(pk=table.user("Vega").pk).update(timezone="Asia/Tokyo")
    phone.open("alert_settings").press("Save these", {"quiet_from": 22, "quiet_until": 7})
    clock.forward(days=1)
    clock.move_to(datetime.combine(timezone.now(), datetime.min.time(), UTC).replace(hour=12, minute=30))
    table.post("GM", "Half past nine in Tokyo.")
    assert len(pushes()) == 1
    assert 1700 < int(push_service.requests[0][1]["TTL"]) <= 1800
    for _ in range(3):
        clock.forward(hours=3)
        up_next(table)
        assert pushes() == []
    clock.forward(minutes=31)
    assert [push["tag"] for push in pushes()] == [f"owed-{table.campaign.pk}"]


def test_dropping_quiet_hours_lets_go_what_they_held(table, phone, pushes):
    hour = timezone.now().hour
    phone.open("alert_settings").press("Save these", {"quiet_from": hour, "quiet_until": (hour + 3) % 24})
    up_next(table)
    assert pushes() == []
    phone.press("Save these", {"quiet_from": "", "quiet_until": ""})
    assert len(pushes()) == 1


def _change_password(visitor):
    new = "another long road"
    assert (
        visitor.send("account_change_password", oldpassword=PASSWORD, password1=new, password2=new).status_code == 302
    )


def _suspend_and_restore(table, phone, visit):
    admin = visit(User.objects.create_superuser("admin@example.com"))
    for action in ("suspend", "restore"):
        admin.send("site_account", phone.user.pk, action=action)


ENDINGS = {
    "signing out": lambda table, phone, visit: phone.send("account_logout"),
    "a new password elsewhere": lambda table, phone, visit: _change_password(visit("Vega")),
    "suspension": _suspend_and_restore,
    "another person signing in": lambda table, phone, visit: phone.client.force_login(table.user("Rook")),
    "the sign-in running out": lambda table, phone, visit: Session.objects.update(expire_date=timezone.now()),
    "turning it off from elsewhere": lambda table, phone, visit: (
        visit("Vega").open("alert_settings").press("Turn off Firefox on Android")
    ),
}


@pytest.mark.parametrize("ending", ENDINGS)
def test_a_devices_pushes_end_with(table, phone, pushes, visit, ending):
    up_next(table)
    collector.collect()
    ENDINGS[ending](table, phone, visit)
    assert pushes() == []
    assert not Device.objects.exists()


def test_the_device_that_changes_the_password_keeps_its_pushes(table, phone, pushes, push_service):
    push_service.phone_of(table, "Vega")
    _change_password(phone)
    up_next(table)
    assert len(pushes()) == 1
    assert "This one" in phone.read("alert_settings")


def test_nobody_turns_off_another_persons_device(phone, visit):
    visit("Rook").send("alert_settings", device=Device.objects.get().pk)
    assert Device.objects.exists()


def test_the_oldest_device_gives_way(table, phone, push_service):
    for _ in range(MOST_DEVICES):
        push_service.phone_of(table, "Vega")
    assert Device.objects.count() == MOST_DEVICES
    assert "This one" not in phone.read("alert_settings")


@pytest.mark.parametrize(
    ("endpoint", "is_allowed"),
    [
        ("https://fcm.googleapis.com/fcm/send/a:b-c_d", True),
        ("https://updates.push.services.mozilla.com/wpush/v2/abc", True),
        ("https://web.push.apple.com/abc", True),
        ("https://wns2-par02p.notify.windows.com/w/?token=a%2Bb", True),
        ("http://fcm.googleapis.com/abc", False),
        ("https://fcm.googleapis.com:8443/abc", False),
        ("https://fcm.googleapis.com.example.com/abc", False),
        ("https://fcm.googleapis.com@example.com/abc", False),
        ("https://example.com/.push.apple.com/abc", False),
        ("https://notpush.apple.com/abc", False),
        ("https://fcm.googleapis.com/abc\n", False),
        ("/abc", False),
    ],
)
def test_only_the_browsers_own_services_count(endpoint, is_allowed):
    assert is_push_service(endpoint) == is_allowed


def test_the_stand_in_gets_nothing_without_its_setting(table, phone, pushes, push_service, settings):
    settings.PUSH_STAND_IN = ""
    refusal = phone.send("push_subscribe", **push_service.subscription("Vega"))
    assert (refusal.status_code, "push services" in refusal.text) == (422, True)
    up_next(table)
    pushes()
    assert push_service.requests == []


def test_keys_that_cannot_be_used_are_refused_or_dropped(table, phone, pushes, push_service):
    assert phone.send("push_subscribe", **push_service.subscription("Vega") | {"auth": "short"}).status_code == 422
    phone.send("push_subscribe", **push_service.subscription("Vega") | {"p256dh": to_base64(b"\4" + b"\1" * 64)})
    up_next(table)
    assert pushes() == []
    assert not Device.objects.exists()


def test_the_key_is_made_at_the_first_start_and_kept(db):
    keys = []
    for _ in range(2):
        call_command("prepare", stdout=io.StringIO())
        keys.append(PushKey.objects.get().private_pem)
    assert keys[0] == keys[1] != ""


def test_the_site_and_its_worker_start_without_the_cryptography():
    script = (
        "import sys, django; django.setup(); import postapoc.urls, notifications.tasks; "
        "assert not {'webpush', 'cryptography', 'jwt'} & set(sys.modules)"
    )
    subprocess.run([sys.executable, "-c", script], cwd=ROOT, check=True)


def test_a_push_that_was_waiting_follows_a_post_that_is_moved(table, phone, pushes):
    post = table.post("GM", "Thunder, @Vega.")
    collector.collect()
    move_posts(member=table.gm, first_id=post.pk, title="The storm")
    [push] = pushes()
    assert "The storm" in push["title"]


def test_a_scheduled_post_that_is_refused_is_pushed(table, phone, pushes):
    LaterPost.objects.create(member=table.member("Vega"), thread=table.scene, text="Hi.", due_at=timezone.now())
    threads.pause_scene(table.scene)
    tasks.post_scheduled()
    [push] = pushes()
    assert "paused" in push["body"]
