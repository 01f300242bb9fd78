"""One person in two browsers, on a bad network: all that they type survives, and each post and roll happens once."""

from playwright.sync_api import expect

from moves.models import Roll
from tests.pages.scene.browser_steps import box, catch_up, open_scene, pick
from threads.drafts import get_draft, get_notepad, save_draft, save_notepad
from threads.models import Post


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def expect_saved(page):
    expect(page.locator("[data-draft-status]")).to_have_text("Saved")


def lose_the_reply(route):
    route.fetch()
    route.abort()


def test_a_move_follows_its_draft_and_a_post_whose_reply_is_lost_is_made_once(table, new_page):
    phone, laptop = open_scene(new_page, table, "Vega"), open_scene(new_page, table, "Vega")
    pick(phone, "move:go-aggro", target="Dremmer")
    box(phone).fill("Hands up.")
    expect_saved(phone)
    catch_up(laptop)
    expect(laptop.get_by_label("Target")).to_have_value(table.characters["Dremmer"].key)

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

    page.reload()
    pick(page, "move:act-under-fire")
    press(page, "Put it in the text")
    assert box(page).input_value().startswith("At home.\n\nOn the train.\n\n/move act")
    box(page).fill("word")
    box(page).select_text()
    page.locator("#composer .toolbar summary").click()
    press(page, "Dice in a sentence")
    expect(box(page)).to_have_value("word [[2d6]]")

    page.goto(f"/c/{table.campaign.pk}/notepad/")
    save_notepad(vega, "Owes me.")
    page.get_by_role("textbox").fill("Lies.")
    press(page, "Keep both")
    expect_saved(page)
    assert get_notepad(vega) == "Owes me.\n\nLies."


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
    page.wait_for_function("localStorage.getItem('signed-out')")
    assert page.evaluate("Object.keys(localStorage)") == ["signed-out"]
    page.go_back()
    expect(page.get_by_role("heading", name="Sign in")).to_be_visible()


def test_posting_from_the_desk_gives_a_ticked_answer_and_keeps_the_others(table, new_page):
    table.post("Vega", "/read-a-sitch prefer=1,2,3", dice=[6, 6])
    page = new_page(table.user("GM"))
    page.goto(f"/c/{table.campaign.pk}/desk/")
    boxes = page.get_by_label("Your answer")
    boxes.nth(0).fill("By the drain.")
    boxes.nth(1).fill("Half an answer")
    page.get_by_role("link", name="Write what happens").click()
    page.get_by_label("What happens?").fill("Dust.")
    page.locator(
        f"[name=answers][value='{page.locator('[data-question]').first.get_attribute('data-question')}']"
    ).check()
    press(page, "Post")
    expect(page.get_by_text("Posted in")).to_be_visible()
    expect(boxes.first).to_have_value("Half an answer")
    assert "By the drain." in str(Roll.objects.get().lines)
    assert get_draft(table.gm, table.scene) is None
