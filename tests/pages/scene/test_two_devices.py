"""One person in two browsers, on a bad network: all that they type survives, and each post and roll happens once."""

import re
import time

from django.urls import reverse
from playwright.sync_api import expect

from moves.models import Roll
from play.threads import update_thread
from tests.pages.scene.browser_steps import box, catch_up, open_scene, pick, post
from tests.support.processes import wait_for
from threads.drafts import get_draft, get_notepad, save_draft, save_notepad
from threads.history import whole_source
from threads.models import Post, Thread


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def expect_saved(page):
    expect(page.locator("[data-draft-status]")).to_have_text("Saved")


def draft_as_vega(table, text, move=None):
    persona = table.characters["Vega"].persona
    save_draft(table.member("Vega"), table.scene, text=text, persona_id=persona.pk, move=move)


def lose_the_reply(route):
    route.fetch()
    route.abort()


def test_a_move_follows_its_draft_and_a_post_whose_reply_is_lost_is_made_once(table, new_page):
    phone, laptop = open_scene(new_page, table, "Vega"), open_scene(new_page, table, "Vega")
    pick(phone, "move:go-aggro", target="Dremmer")
    box(phone).fill("Hands up.")
    expect_saved(phone)
    catch_up(laptop)
    expect(laptop.get_by_role("radio", name="Dremmer")).to_be_checked()

    phone.route("**/post/", lose_the_reply)
    box(phone).fill("Hands up, now.")
    press(phone, "Post")
    expect(phone.locator("#trouble")).to_contain_text("can’t be reached")
    phone.reload()
    expect(phone.locator("[data-draft-status]")).to_have_text("That was posted")
    expect(box(phone)).to_have_value("")
    catch_up(laptop)
    expect(box(laptop)).to_have_value("")
    expect(laptop.locator("#m-do")).to_have_value("")
    assert (Post.objects.count(), Roll.objects.count(), get_draft(table.member("Vega"), table.scene)) == (1, 1, None)


def test_an_offline_edit_and_a_newer_sentence_are_both_kept(table, new_page):
    vega = table.member("Vega")
    page = open_scene(new_page, table, "Vega")
    page.context.set_offline(True)
    box(page).fill("On the train.")
    save_draft(vega, table.scene, text="At home.")
    page.context.set_offline(False)
    page.reload()
    press(page, "Keep both")
    expect_saved(page)
    assert get_draft(vega, table.scene).text == "At home.\n\nOn the train."

    page.goto(f"/c/{table.campaign.pk}/notepad/")
    save_notepad(vega, "Owes me.")
    page.get_by_role("textbox").fill("Lies.")
    press(page, "Keep both")
    expect_saved(page)
    assert get_notepad(vega) == "Owes me.\n\nLies."


def test_text_written_offline_can_be_copied_when_its_scene_is_closed_or_out_of_reach(table, new_page):
    page = open_scene(new_page, table, "Vega")
    page.context.set_offline(True)
    box(page).fill("On the train.")
    update_thread(member=table.gm, thread_id=table.scene.pk, closed=True)
    # The page must not get to save it once the signal is back.
    page.route("**/draft/", lambda route: route.abort())
    page.context.set_offline(False)
    page.reload()
    expect(page.locator("#stranded")).to_contain_text("On the train.")

    update_thread(member=table.gm, thread_id=table.scene.pk, limited=True, cast=[table.characters["Rook"].persona_id])
    assert page.reload().status == 404
    expect(page.locator("#stranded")).to_contain_text("On the train.")
    page.once("dialog", lambda dialog: dialog.accept())
    press(page, "Discard it")
    page.reload()
    expect(page.locator("#stranded")).to_have_count(0)


def test_text_that_is_saved_while_the_page_loads_again_is_on_the_new_page(table, new_page):
    page = open_scene(new_page, table, "Vega")
    saves = []
    page.route("**/draft/", lambda route: saves.append(route), times=1)
    with page.expect_request("**/draft/"):
        box(page).fill("On the train.")

    def draw_the_page_before_the_save_arrives(route):
        without_the_draft = route.fetch()
        saves[0].fulfill(response=saves[0].fetch())
        # The old page, which can't be looked at while it is leaving, hears that its text was saved.
        time.sleep(0.5)
        route.fulfill(response=without_the_draft)

    page.route(page.url, draw_the_page_before_the_save_arrives)
    page.reload()
    expect(box(page)).to_have_value("On the train.")
    expect_saved(page)


def test_carried_on_text_outlives_a_reload_but_nothing_outlives_signing_out(table, new_page):
    table.post("Vega", "In.\n\n/act-under-fire", dice=[6, 6])
    page = open_scene(new_page, table, "Vega")
    page.on("dialog", lambda dialog: dialog.accept())
    page.get_by_role("link", name="Carry on with what happens").click()
    page.get_by_label("What happens next").fill("And then")
    page.reload()
    expect(page.get_by_label("What happens next")).to_have_value("And then")
    page.get_by_text("Account", exact=True).click()
    press(page, "Sign out")
    wait_for(lambda: page.evaluate("localStorage.getItem('signed-out')"), "signing out")
    assert page.evaluate("Object.keys(localStorage)") == ["signed-out"]
    page.go_back()
    expect(page.get_by_role("heading", name="Sign in")).to_be_visible()


def desk_with_two_answers_typed(table, new_page):
    table.post("Vega", "/read-a-sitch prefer=1,2,3", dice=[6, 6])
    page = new_page(table.user("GM"))
    page.goto(f"/c/{table.campaign.pk}/desk/")
    boxes = page.get_by_label("Your answer")
    boxes.nth(0).fill("By the drain.")
    boxes.nth(1).fill("Half an answer")
    return page, boxes


def test_posting_from_the_desk_gives_a_ticked_answer_and_keeps_the_others(table, new_page):
    page, boxes = desk_with_two_answers_typed(table, new_page)
    page.get_by_role("link", name="Write what happens").click()
    page.get_by_label("What happens?").fill("Dust.")
    question = page.locator("[data-question]").first.get_attribute("data-question")
    page.locator(f"[name=answers][value='{question}']").check()
    press(page, "Post")
    expect(page.get_by_text("Posted in")).to_be_visible()
    expect(boxes.first).to_have_value("Half an answer")
    assert "By the drain." in str(Roll.objects.get().lines)
    assert get_draft(table.gm, table.scene) is None


def test_answering_one_question_on_the_desk_leaves_the_others_as_typed(table, new_page):
    page, boxes = desk_with_two_answers_typed(table, new_page)
    with page.expect_response("**/desk/"):
        page.locator("[data-question] button").first.click()
    expect(boxes).to_have_count(2)
    expect(boxes.first).to_have_value("Half an answer")
    page.reload()
    expect(boxes.first).to_have_value("Half an answer")


def test_back_shows_the_post_and_not_its_draft(table, new_page):
    draft_as_vega(table, "I run.", move={"do": "move:act-under-fire"})
    page = open_scene(new_page, table, "Vega")
    press(page, "Post")
    expect(page.locator("#posts .roll")).to_be_visible()
    page.goto("/")
    page.go_back()
    expect(page.locator("#posts")).to_contain_text("I run.")
    expect(box(page)).to_have_value("")
    post(page, "I stop.")
    assert (Post.objects.count(), Roll.objects.count()) == (2, 1)


def test_two_offline_tabs_keep_both_texts_and_signing_out_empties_both(table, new_page):
    first = open_scene(new_page, table, "Vega")
    second = first.context.new_page()
    second.goto(first.url)
    first.context.route("**/draft/", lambda route: route.abort())
    box(first).fill("Left.")
    box(second).fill("Right.")
    second.close()
    first.reload()
    expect(box(first)).to_have_value(re.compile(r"Left\.\s+Right\.|Right\.\s+Left\."))

    third = first.context.new_page()
    third.on("dialog", lambda dialog: dialog.accept())
    third.goto("/")
    third.get_by_text("Account", exact=True).click()
    press(third, "Sign out")
    expect(first.get_by_role("heading", name="Sign in")).to_be_visible()
    assert first.evaluate("Object.keys(localStorage)") == ["signed-out"]


def test_an_edit_outlives_a_reload_and_carried_on_dice_whose_reply_is_lost_fall_once(table, new_page):
    made = table.post("Vega", "In teh door.\n\n/act-under-fire", dice=[6, 6])
    page = open_scene(new_page, table, "Vega")
    page.on("dialog", lambda dialog: dialog.accept())
    page.get_by_role("link", name="Carry on with what happens").click()
    page.get_by_label("What happens next").fill("Out in [[1d6]].")
    page.get_by_label("Actions for this post").click()
    page.get_by_role("link", name="Edit").click()
    page.get_by_label("The post’s text").fill("In the door.\n\n/act-under-fire")
    page.route("**/carry-on/", lambda route: lose_the_reply(route) if route.request.post_data else route.fallback())
    press(page, "Add to the post")
    expect(page.locator("#trouble")).to_contain_text("can’t be reached")

    with page.expect_response("**/carry-on/?was_sent"):
        page.reload()
    expect(page.get_by_label("What happens next")).to_have_count(0)
    expect(page.get_by_label("The post’s text")).to_have_value("In the door.\n\n/act-under-fire")
    press(page, "Save")
    expect(page.locator("article .prose").first).to_contain_text("In the door.")
    assert whole_source(made.parts.all()) == "In the door.\n\n/act-under-fire\n\nOut in [[1d6]]."
    assert Roll.objects.count() == 2


def test_a_new_scene_outlives_being_sent_offline_and_is_forgotten_once_it_arrives(table, new_page):
    page = new_page(table.user("GM"))
    address = reverse("thread_new", args=[table.campaign.pk])
    page.goto(address)
    page.get_by_label("Title").fill("The dam")
    page.get_by_label("Where we are").fill("Dusk, and rising water.")
    page.context.set_offline(True)
    with page.expect_event("framenavigated"):
        page.get_by_label("Title").press("Enter")
    page.context.set_offline(False)
    page.goto(address)
    expect(page.get_by_label("Where we are")).to_have_value("Dusk, and rising water.")
    page.get_by_label("Title").fill("The dam")
    page.get_by_label("Title").press("Enter")
    page.wait_for_url(re.compile(r"/t/\d+/"))
    page.goto(address)
    expect(page.get_by_label("Where we are")).to_have_value("")
    assert Thread.objects.get(title="The dam").note == "Dusk, and rising water."


def test_sheet_notes_typed_on_two_devices_are_both_kept(table, new_page):
    address = reverse("sheet", args=[table.campaign.pk, table.characters["Vega"].pk])
    phone, laptop = new_page(table.user("Vega"), phone=True), new_page(table.user("Vega"))
    for page, text in [(phone, "Limps."), (laptop, "Hums.")]:
        page.goto(address)
        page.get_by_text("Write notes").click()
        page.locator("#notes textarea").last.fill(text)
    laptop.locator("#notes").get_by_role("button", name="Save").click()
    expect(laptop.locator("#notes textarea").last).to_be_hidden()
    phone.reload()
    expect(phone.locator("#notes textarea").last).to_have_value("Hums.\n\nLimps.")
    press(phone, "Discard it")
    expect(phone.locator("#notes textarea").last).to_have_value("Hums.")
    for page in (phone, laptop):
        assert [key for key in page.evaluate("Object.keys(localStorage)") if not key.startswith("inbox-count:")] == []


def test_the_picker_and_the_toolbar_add_to_a_draft_without_changing_its_words(table, new_page):
    draft_as_vega(table, "At home.")
    page = open_scene(new_page, table, "Vega")
    pick(page, "move:act-under-fire")
    press(page, "Put it in the text")
    assert box(page).input_value().startswith("At home.\n\n/move act")
    box(page).fill("word")
    box(page).select_text()
    page.locator("#composer .toolbar summary").click()
    press(page, "Dice in a sentence")
    expect(box(page)).to_have_value("word [[2d6]]")
