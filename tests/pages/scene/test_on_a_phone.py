"""A turn written on a phone with a weak signal: secrets stay whole, nothing is lost, and dice fall once."""

import re
from datetime import timedelta

import pytest
from django.utils import timezone
from playwright.sync_api import expect

from moves.models import Roll
from tests.pages.scene.browser_steps import box, open_scene, pick
from tests.support.pictures import png
from threads.history import whole_source
from threads.models import Post


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def add_a_picture(page):
    file = {"name": "map.png", "mimeType": "image/png", "buffer": png().read()}
    page.locator("[data-picture] + input").set_input_files(file)


def write(page, text):
    """The caret is left at the ^."""
    box(page).fill(text.replace("^", ""))
    box(page).evaluate("(area, at) => area.setSelectionRange(at, at)", text.index("^"))


def test_a_picture_joins_the_whisper_that_holds_the_caret(table, new_page):
    page = open_scene(new_page, table, "Vega", phone=True)
    for typed, expected in [
        ("/w Rook Look.^", "/w Rook Look.\nPICTURE"),
        ("Hm.\n\n/w Rook Look.\n^", "Hm.\n\n/w Rook Look.\nPICTURE\n"),
        ("/W Rook Look.^ I lied.\nTwice.\n\nHm.", "/W Rook Look. I lied.\nTwice.\nPICTURE\n\nHm."),
        ("/w Rook Look.\n\nHm.^", "/w Rook Look.\n\nHm.\n\nPICTURE\n\n"),
    ]:
        write(page, typed)
        add_a_picture(page)
        expect(box(page)).to_have_value(re.compile("picture:"))
        assert re.sub(r"!\[.*\)", "PICTURE", box(page).input_value()) == expected


def test_a_quotation_does_not_cut_a_whisper_in_two(table, new_page):
    table.post("GM", "Who did it?")
    page = open_scene(new_page, table, "Vega", phone=True)
    write(page, "/w Rook Hear that?^ It was me.")
    page.get_by_label("Actions for this post").click()
    page.get_by_role("link", name="Quote").click()
    expect(box(page)).to_have_value(re.compile(r"^/w Rook Hear that\? It was me\.\n\n> "))


def test_a_post_does_not_leave_its_picture_behind_unasked(table, new_page):
    page = open_scene(new_page, table, "Vega", phone=True)
    uploads = []
    page.route("**/pictures/", lambda route: uploads.append(route))
    box(page).fill("The map.")
    add_a_picture(page)
    page.once("dialog", lambda dialog: dialog.dismiss())
    press(page, "Post")
    uploads[0].continue_()
    expect(box(page)).to_have_value(re.compile("picture:"))
    press(page, "Post")
    expect(page.locator("article .prose img")).to_have_count(1)
    assert Post.objects.count() == 1


def test_carried_on_dice_do_not_fall_again_for_a_mended_typo(table, new_page):
    made = table.post("Vega", "/act-under-fire", dice=[6, 6])
    page = open_scene(new_page, table, "Vega", phone=True)
    page.get_by_role("link", name="Carry on with what happens").click()
    text = page.get_by_label("What happens next")
    text.fill("Out teh door in [[1d6]].")
    page.route("**/carry-on/", lambda route: (route.fetch(), route.abort()), times=1)
    press(page, "Add to the post")
    expect(page.locator("#trouble")).to_contain_text("can’t be reached")

    text.fill("Out the door in [[1d6]].")
    press(page, "Add to the post")
    expect(page.locator("form.tool")).to_contain_text("Out teh door")
    assert Roll.objects.count() == 2
    text.fill("And away.")
    press(page, "Add to the post")
    expect(text).to_have_count(0)
    assert whole_source(made.parts.all()).endswith("Out teh door in [[1d6]].\n\nAnd away.")


def test_a_post_that_hangs_can_be_sent_again_without_closing_the_notice(table, new_page):
    page = new_page(table.user("Vega"), phone=True)
    page.clock.install()
    page.goto(f"/c/{table.campaign.pk}/t/{table.scene.pk}/")
    page.route("**/post/", lambda route: None, times=1)
    box(page).fill("Run.")
    with page.expect_request("**/post/"):
        press(page, "Post")
    page.clock.fast_forward("01:00")
    expect(page.locator("#trouble")).to_contain_text("can’t be reached")
    expect(box(page)).to_be_editable()
    press(page, "Post")
    expect(page.locator("article")).to_contain_text("Run.")


@pytest.mark.parametrize("first", [None, "move:act-under-fire"])
def test_a_move_chosen_offline_is_drawn_when_the_signal_is_back(table, new_page, first):
    page = open_scene(new_page, table, "Vega", phone=True)
    if first:
        pick(page, first)
    else:
        expect(page.locator("#moves")).to_be_visible()
    page.context.set_offline(True)
    page.get_by_role("button", name="Read a Sitch").first.click()
    expect(page.locator("#trouble")).to_contain_text("can’t be reached")
    page.context.set_offline(False)
    expect(page.locator("[name=m-for]")).to_have_value("move:read-a-sitch")


def test_a_scheduled_post_leaves_the_composer_and_does_not_come_back_as_a_draft(table, new_page):
    page = open_scene(new_page, table, "Vega", phone=True)
    box(page).fill("I wait for dark.")
    page.get_by_text("Post later").click()
    page.locator("#due").fill(f"{timezone.now() + timedelta(days=2):%Y-%m-%dT%H:%M}")
    press(page, "Schedule")
    expect(page.get_by_role("link", name="I wait for dark.")).to_be_visible()
    page.reload()
    expect(page.get_by_text("Scheduled for")).to_be_visible()
    expect(box(page)).to_have_value("")
    assert not Post.objects.exists()
