"""The site as an app on a phone: installing it, a turn that starts from a push, and having no signal."""

import json

from axe_playwright_python.sync_playwright import Axe
from django.contrib.staticfiles import finders
from PIL import Image
from playwright.sync_api import expect

from moves.models import Roll
from notifications.models import Device
from notifications.push.service import site_key
from play import threads
from tests.pages.scene.browser_steps import box, choose, open_scene, pick, post
from tests.pages.scene.test_shared_phone import sign_in_in_another_tab
from tests.support.mail import postbox  # noqa: F401
from tests.support.processes import wait_for
from threads.models import Post

APP = {"phone": True, "service_workers": "allow", "permissions": ["notifications"]}
# Headless Chromium has no push service, tray of notifications or badge. These two scripts stand in for them.
SUBSCRIBE_AT_THE_STAND_IN = """
const { endpoint, ...keys } = %s;
Object.defineProperty(Notification, "permission", { value: "granted" });
const subscription = { endpoint, toJSON: () => ({ endpoint, keys }) };
PushManager.prototype.getSubscription = async () => (localStorage.subscribedTo ? subscription : null);
PushManager.prototype.subscribe = async ({ applicationServerKey }) => {
  localStorage.subscribedTo = applicationServerKey;
  return subscription;
};
"""
A_TRAY = """() => {
  const tray = new Set();
  navigator.setAppBadge = navigator.clearAppBadge = async (count = 0) => (self.badge = count);
  registration.getNotifications = async () => [...tray];
  registration.showNotification = async (title, options) => {
    const notification = { title, ...options, close: () => tray.delete(notification) };
    tray.add(notification);
  };
}"""
ALL_THAT_IS_CACHED = """async () => {
  let all = "";
  for (const name of await caches.keys()) {
    const cache = await caches.open(name);
    for (const key of await cache.keys()) all += key.url + await (await cache.match(key))?.text();
  }
  return all;
}"""


def wait_until_cached(page, words, *, is_there=True):
    wait_for(lambda: (words in page.evaluate(ALL_THAT_IS_CACHED)) == is_there, f"the cache and “{words}”")


def deliver(page, origin, message):
    """Hand the message to the service worker, as the browser does once it has decrypted a push."""
    devtools = page.context.new_cdp_session(page)
    registrations = []
    devtools.on("ServiceWorker.workerRegistrationUpdated", lambda news: registrations.extend(news["registrations"]))
    devtools.send("ServiceWorker.enable")
    wait_for(lambda: page.evaluate("1") and registrations, "the worker's registration")
    push = {"origin": origin, "registrationId": registrations[0]["registrationId"], "data": json.dumps(message)}
    devtools.send("ServiceWorker.deliverPushMessage", push)


def shown_by(worker):
    return worker.evaluate("async () => (await registration.getNotifications()).map((one) => [one.title, one.body])")


def test_the_manifest_has_the_icons_that_it_says(visit):
    manifest = visit(None).get("manifest").json()
    assert {icon.get("purpose") for icon in manifest["icons"]} == {None, "maskable"}
    for icon in manifest["icons"]:
        with Image.open(finders.find(icon["src"].removeprefix("/static/"))) as picture:
            assert icon["sizes"] == f"{picture.width}x{picture.height}"


def test_a_view_as_someone_else_is_not_copied(table, visit):
    gm = visit("GM")
    assert "data-copy=" in gm.thread().text
    gm.send("view_as", seat=table.member("Vega").seat)
    assert "data-copy=" not in gm.thread().text


def test_a_hidden_thread_and_one_that_does_not_exist_are_alike_to_a_browser_with_copies(table, visit):
    cellar = threads.create_thread(member=table.gm, title="The cellar", limited=True)
    asked = [table.scene.pk, cellar.pk, cellar.pk + 1]
    assert visit("Vega").get("offline_threads", thread=asked).json()["threads"] == [table.scene.pk]


def test_from_a_push_to_a_posted_move_and_its_picks(table, new_page, live_server, postbox, push_service, dice):  # noqa: F811
    page = new_page(table.user("Vega"), **APP)
    page.add_init_script(SUBSCRIBE_AT_THE_STAND_IN % json.dumps(push_service.subscription("Vega")))
    page.goto(f"/c/{table.campaign.pk}/t/{table.scene.pk}/")
    wait_until_cached(page, "/copies/")
    turn_on = page.get_by_role("button", name="Turn on notifications")
    expect(turn_on).to_have_count(0)
    post(page, "Vega waits by the gate.")
    turn_on.tap()
    expect(page.get_by_text("Notifications are on.")).to_be_visible()
    assert page.evaluate("localStorage.subscribedTo") == site_key().for_browsers
    page.goto(f"/c/{table.campaign.pk}/")

    table.post("GM", "Dremmer bars the way.", up_next=[table.characters["Vega"].pk])
    assert "Vega" not in postbox.tick()
    (message,) = push_service.take()["Vega"]
    (worker,) = page.context.service_workers
    worker.evaluate(A_TRAY)
    deliver(page, live_server.url, message)
    wait_for(lambda: shown_by(worker), "the notification")
    assert shown_by(worker) == [[f"Waiting on you · {table.campaign.name}", f"{table.scene.title}: Vega is up next."]]
    assert worker.evaluate("badge") == 1
    # A tap on it.
    worker.evaluate("""async () => {
      const [notification] = await registration.getNotifications();
      dispatchEvent(Object.assign(new Event("notificationclick"), { notification, waitUntil() {} }));
    }""")
    expect(box(page)).to_be_in_viewport()

    dice(5, 4)
    pick(page, "move:seize-by-force", target="Dremmer")
    card = post(page, "She goes in.")
    choose(card, 1, 2, 3)
    expect(card).to_contain_text("Waiting on the MC")
    assert table.prompts("Vega") == []

    deliver(page, live_server.url, message)
    wait_for(lambda: shown_by(worker), "another notification")
    page.goto("/accounts/logout/")
    page.get_by_role("main").get_by_role("button", name="Sign out").tap()
    wait_for(lambda: not shown_by(worker), "the notification to go")
    assert worker.evaluate("async () => [await caches.keys(), badge]") == [[], 0]
    assert not Device.objects.exists()


def test_with_no_signal_a_scene_is_read_and_a_post_waits_for_its_writer(table, new_page):
    table.post("GM", "Dusk. [private=Vega]A glint.[/private]")
    page = open_scene(new_page, table, "Vega", **APP)
    post(page, "She looks up.")
    wait_until_cached(page, "She looks up.</p>")
    page.context.set_offline(True)
    page.goto("/")
    page.get_by_role("link", name=table.scene.title).tap()
    expect(page.locator("article").first).to_contain_text("A glint.")
    box(page).fill("She fires. [[2d6]]")
    page.reload()
    expect(box(page)).to_have_value("She fires. [[2d6]]")
    assert Axe().run(page).violations_count == 0

    page.context.set_offline(False)
    page.get_by_role("link", name="Take it to the scene").tap()
    expect(page.locator("[data-draft-status]")).to_have_text("Saved")
    expect(box(page)).to_have_value("She fires. [[2d6]]")
    assert (Post.objects.count(), Roll.objects.count()) == (2, 0)
    page.get_by_role("button", name="Post", exact=True).tap()
    expect(page.locator("article")).to_have_count(3)


def test_copies_go_when_their_scene_is_closed_to_the_reader_or_the_phone_changes_hands(table, new_page):
    cast = [table.characters["Vega"].persona_id]
    cellar, attic = (threads.create_thread(member=table.gm, title="Below", cast=cast, limited=True) for _ in range(2))
    page = new_page(table.user("Vega"), **APP)
    for thread, words in [(cellar, "Cellarword"), (attic, "Atticword"), (table.scene, "Sceneword")]:
        table.post("GM", words, thread=thread)
        page.goto(f"/c/{table.campaign.pk}/t/{thread.pk}/")
        wait_until_cached(page, words)
    page.context.service_workers[0].evaluate(A_TRAY)
    threads.update_thread(member=table.gm, thread_id=cellar.pk, cast=[])
    page.goto(f"/c/{table.campaign.pk}/t/{cellar.pk}/")
    wait_until_cached(page, "Cellarword", is_there=False)

    threads.update_thread(member=table.gm, thread_id=attic.pk, cast=[])
    # As if the last check were long ago.
    page.evaluate("async () => (await caches.open((await caches.keys())[0])).delete('/notes/check')")
    page.goto("/")
    wait_until_cached(page, "Atticword", is_there=False)
    wait_until_cached(page, "Sceneword")

    tab = sign_in_in_another_tab(page, table.user("Rook"))
    wait_until_cached(tab, f'data-reader="{table.user("Rook").pk}"')
    assert "Sceneword" not in tab.evaluate(ALL_THAT_IS_CACHED)
