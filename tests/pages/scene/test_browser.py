"""What the thread page's scripts promise, and that it works without them."""

import re

import pytest
from axe_playwright_python.sync_playwright import Axe
from django.contrib.sessions.models import Session
from playwright.sync_api import expect

from moves.models import Roll
from pages.scene.pace import Pacer
from play import rolls, threads
from tests.pages.scene.browser_steps import box, catch_up, choose, open_scene, pick, post
from tests.support.browser import session_cookie
from tests.support.pictures import png
from tests.support.processes import wait_for
from threads.markup import COLOURS
from threads.models import Post
from threads.unread import read_up_to


def test_a_move_and_its_choice_without_javascript(table, new_page, dice):
    page = open_scene(new_page, table, "Vega", java_script_enabled=False)
    dice(5, 4)
    box(page).fill("She goes in.")
    page.get_by_role("button", name="Show the moves").click()
    expect(page.locator("#glance")).to_contain_text("Harm 0")
    page.get_by_text("All moves").click()
    page.get_by_text("Battle moves").click()
    page.get_by_role("button", name="Show these").click()
    page.locator("#moves").get_by_role("button", name="Seize by Force").click()
    page.get_by_role("radio", name="Dremmer").check()
    page.get_by_role("button", name="Post", exact=True).click()
    choose(page.locator("article", has_text="She goes in."), 1, 2, 3)
    expect(page.locator("article")).to_contain_text("Waiting on the MC")


def test_news_arrives_on_a_timer_and_disturbs_no_draft_or_half_filled_card(table, new_page):
    roll = table.post("Vega", "/seize-by-force @Dremmer", dice=[5, 4]).rolls.get()
    page = new_page(table.user("Vega"))
    page.clock.install()
    page.goto(f"/c/{table.campaign.pk}/t/{table.scene.pk}/")
    tick = page.get_by_label("It is yours")
    tick.check()
    box(page).fill("Half a thought")
    rolls.nudge(member=table.gm, roll_id=roll.pk, by=1)
    table.post("Rook", "Rook waits.")
    page.clock.run_for(10_000)
    expect(page.locator("#posts")).to_contain_text("Rook waits.")
    expect(tick).to_be_checked()
    expect(box(page)).to_have_value("Half a thought")
    expect(box(page)).to_be_focused()
    expect(page.locator("#posts")).not_to_contain_text("nudged")
    tick.uncheck()
    box(page).focus()
    catch_up(page)
    expect(page.locator("#posts")).to_contain_text("nudged")


def test_a_control_works_from_the_moment_that_it_appears(table, new_page):
    page = open_scene(new_page, table, "Vega")
    page.evaluate("""() => new MutationObserver((_, observer) => {
      const target = [...document.getElementsByName("m-target")].at(-1);
      if (!target) return;
      observer.disconnect();
      target.click();
    }).observe(document.body, { childList: true, subtree: true })""")
    pick(page, "move:seize-by-force")
    expect(page.locator(".odds")).to_contain_text("Strong hit 42%")


def test_a_hidden_tab_does_not_poll(table, new_page):
    page, polls = new_page(table.user("Vega")), []
    page.clock.install()
    page.add_init_script("window.away = true; Object.defineProperty(document, 'hidden', {get: () => window.away})")
    page.on("request", lambda request: "/poll/" in request.url and polls.append(request))
    page.goto(f"/c/{table.campaign.pk}/t/{table.scene.pk}/")
    page.clock.run_for(60_000)
    table.post("Rook", "Rook waits.")
    page.evaluate("window.away = false")
    catch_up(page)
    expect(page.locator("#posts")).to_contain_text("Rook waits.")
    assert len(polls) == 1


def test_a_tab_waits_as_long_as_a_busy_site_says(table, new_page, monkeypatch):
    monkeypatch.setattr(Pacer, "next_wait", lambda pacer: 600)
    page, polls = new_page(table.user("Vega")), []
    page.clock.install()
    page.on("request", lambda request: "/poll/" in request.url and polls.append(request))
    page.goto(f"/c/{table.campaign.pk}/t/{table.scene.pk}/")
    table.post("Rook", "Rook waits.")
    catch_up(page)
    expect(page.locator("#posts")).to_contain_text("Rook waits.")
    asked = len(polls)
    page.clock.run_for(60_000)
    table.post("Rook", "Rook goes.")
    assert page.locator("article").count() == 1 and len(polls) == asked
    page.clock.fast_forward(600_000)
    expect(page.locator("#posts")).to_contain_text("Rook goes.")


def test_a_tab_reports_what_it_showed_at_once_or_in_a_rush_at_the_next_lull_or_on_leaving(table, new_page):
    page, receipts = new_page(table.user("Vega")), []
    page.clock.install()
    page.goto(f"/c/{table.campaign.pk}/t/{table.scene.pk}/")
    page.on("request", lambda request: "/read/" in request.url and receipts.append(request))

    def arrives(text):
        post = table.post("Rook", text)
        catch_up(page)
        expect(page.locator("#posts")).to_contain_text(text)
        return post

    def is_read(post):
        return read_up_to(table.member("Vega"), table.scene.pk) >= post.position

    with page.expect_response("**/read/"):
        first = arrives("One.")
    assert is_read(first)
    arrives("Two.")
    third = arrives("Three.")
    assert len(receipts) == 1
    with page.expect_response("**/read/"):
        page.clock.fast_forward(10_000)
    assert is_read(third)

    whisper, roll = table.post("GM", "/w Rook Psst."), table.post("Rook", "/act-under-fire", dice=[3, 3])
    catch_up(page)
    expect(page.locator(".roll-help")).to_have_count(1)
    table.post("GM", "Too late.")
    threads.reveal_part(member=table.gm, post_id=whisper.pk, number=1)
    catch_up(page)
    expect(page.locator(f"#post-{whisper.pk}:has(+ #post-{roll.pk})")).to_contain_text("Psst.")
    expect(page.locator(".roll-help")).to_have_count(0)

    fourth = arrives("Four.")
    page.goto("/")
    wait_for(lambda: is_read(fourth), "the last receipt")


def test_writing_with_the_toolbar_completion_a_picture_and_the_keyboard(table, new_page):
    table.post("Rook", "Mind the dog.")
    page = open_scene(new_page, table, "Vega")
    page.get_by_label("Actions for this post").click()
    page.get_by_role("link", name="Quote").click()
    expect(box(page)).to_have_value("> **Rook:**\n>\n> Mind the dog.\n\n")
    page.locator("[data-picture] + input").set_input_files(
        {"name": "a.png", "mimeType": "image/png", "buffer": png(size=(8, 8)).read()}
    )
    expect(box(page)).to_have_value(re.compile("picture:"))
    page.get_by_role("button", name="Bold").click()
    page.keyboard.type("Now")
    page.keyboard.press("Control+End")
    page.keyboard.press("Enter")
    for typed, offered in (("/w ro", "Rook"), ("psst\n/seiz", "/seize-by-force"), ("@dr", "@Dremmer")):
        page.keyboard.type(typed)
        expect(page.get_by_role("listbox").get_by_role("option").first).to_contain_text(offered)
        page.keyboard.press("Enter")
    page.keyboard.press("Control+Enter")
    made = page.locator("article").nth(1)
    expect(made).to_contain_text("Seize by Force on Dremmer")
    expect(made).to_contain_text("Private to Rook")
    expect(made.locator("p > strong").last).to_have_text("Now")
    expect(made.locator(".prose img")).to_have_js_property("naturalWidth", 8)


def test_a_second_tool_leaves_the_first_alone_and_a_stale_pick_is_explained(table, new_page):
    roll = table.post("Vega", "In.\n\n/seize-by-force @Dremmer", dice=[3, 4]).rolls.get()
    page = open_scene(new_page, table, "Vega")
    page.get_by_role("link", name="Carry on with what happens").click()
    page.get_by_label("What happens next").fill("And then")
    page.get_by_label("Actions for this post").click()
    page.get_by_role("link", name="Delete").click()
    page.get_by_role("button", name="Keep it").click()
    expect(page.get_by_label("What happens next")).to_have_value("And then")
    assert not page.evaluate("dispatchEvent(new Event('beforeunload', {cancelable: true}))")
    page.get_by_label("It is yours").check()
    page.get_by_role("button", name="Cancel").click()
    rolls.nudge(member=table.gm, roll_id=roll.pk, by=1)
    choose(page.locator("article"), 2)
    expect(page.locator("#trouble")).to_contain_text("its roll has changed")
    expect(page.locator("article")).to_contain_text("Choose 3")


def test_a_draft_follows_its_writer_and_a_crossing_post_stops_the_dice(table, new_page):
    desk = open_scene(new_page, table, "Vega")
    pick(desk, "move:go-aggro", target="Dremmer")
    box(desk).fill("Hands up.")
    expect(desk.locator("[data-draft-status]")).to_have_text("Saved")
    phone = open_scene(new_page, table, "Vega", phone=True)
    expect(box(phone)).to_have_value("Hands up.")
    box(phone).fill("Hands up, now.")
    expect(phone.locator("[data-draft-status]")).to_have_text("Saved")
    catch_up(desk)
    expect(box(desk)).to_have_value("Hands up, now.")
    table.post("Dremmer", "He is already running.")
    send = phone.get_by_role("button", name="Post", exact=True)
    send.click()
    expect(phone.locator("#composer")).to_contain_text("He is already running.")
    expect(phone.get_by_role("group", name="Target").get_by_label("Dremmer")).to_be_checked()
    assert not Roll.objects.exists()
    send.dblclick()
    expect(phone.locator("article").last).to_contain_text("Go Aggro on Dremmer")
    assert (Post.objects.count(), Roll.objects.count()) == (2, 1)


def test_text_survives_an_expired_sign_in_and_a_reload(table, new_page, live_server):
    page = open_scene(new_page, table, "Vega")
    Session.objects.all().delete()
    box(page).fill("An hour’s work.")
    page.get_by_role("button", name="Post", exact=True).click()
    expect(page.locator("#trouble")).to_contain_text("signed out")
    expect(box(page)).to_have_value("An hour’s work.")
    page.context.add_cookies(
        [{"name": "sessionid", "value": session_cookie(table.user("Vega")), "url": live_server.url}]
    )
    page.reload()
    expect(box(page)).to_have_value("An hour’s work.")
    post(page, "An hour’s work.")
    page.reload()
    expect(box(page)).to_have_value("")


@pytest.mark.parametrize("theme", ["light", "dark"])
def test_axe_finds_nothing_serious_and_nothing_overflows_a_small_phone(table, new_page, theme):
    colours = " ".join(f"[color={name}]{name}[/color]" for name in COLOURS)
    table.post("GM", f"{colours} [private=Vega]Psst.[/private] ((Hello.)) ||Spoiler|| {'W' * 80}\n\nשלום, עולם.")
    table.post("Rook", "[[1d20]]\n\n/act-under-fire", dice=[20, 1, 1])
    table.post("Vega", "/seize-by-force @Dremmer prefer=1,2,3", dice=[6, 6])
    table.post("Vega", "/seize-by-force @Dremmer", dice=[3, 4])
    page = open_scene(new_page, table, "GM", color_scheme=theme, viewport={"width": 360, "height": 740})
    page.get_by_label("Post as").select_option(label="Vega")
    pick(page, "move:seize-by-force", target="Dremmer")
    expect(page.locator(".odds")).to_be_visible()
    home = f"/c/{table.campaign.pk}/"
    others = ("search/?words=psst", f"t/{table.scene.pk}/story/", "desk/", "notepad/")
    for address in (None, "/", home, *(home + other for other in others)):
        if address:
            page.goto(address)
        found = Axe().run(page).response["violations"]
        assert [(one["id"], one["nodes"][0]["html"]) for one in found if one["impact"] in ("serious", "critical")] == []
        assert page.evaluate("document.documentElement.scrollWidth") == 360


def test_what_is_typed_before_the_scripts_come_is_saved_and_joins_what_the_browser_kept(table, new_page):
    page = new_page(table.user("Vega"))

    def type_early(text):
        held = []
        page.route("**/bundles/*.js", lambda route: held.append(route))
        page.goto(f"/c/{table.campaign.pk}/t/{table.scene.pk}/", wait_until="commit")
        box(page).press("Control+End")
        page.keyboard.type(text)
        for route in held:
            route.continue_()
        page.unroute("**/bundles/*.js")

    type_early("One.")
    expect(page.locator("[data-draft-status]")).to_have_text("Saved")
    page.route("**/draft/", lambda route: route.abort())
    box(page).fill("One. Two.")
    expect(page.locator("[data-draft-status]")).to_have_text("Kept in this browser only")
    type_early(" Three.")
    expect(box(page)).to_have_value("One. Two.\n\nThree.")
