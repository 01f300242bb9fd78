import json

from playwright.sync_api import expect

from accounts.models import User
from moves.models import Roll
from play.pack_drafts import start_draft
from rulebook.format.pack_files import pack_data
from rulebook.format.validation import checked
from tests.support.sample_rules import EXAMPLE, POST


def press(page, name):
    page.get_by_role("button", name=name, exact=True).or_(page.get_by_role("link", name=name, exact=True)).click()


def test_a_gm_pastes_a_sheet_corrects_a_move_starts_a_campaign_and_rolls_it(new_page):
    page = new_page(User.objects.create_user("gail@example.com", name="Gail"), phone=True)
    page.goto("/packs/")
    press(page, "Paste your rules")
    page.get_by_label("The game’s name").fill("Cold Harbour")
    page.get_by_label("Paste the rules").fill(POST)
    press(page, "Read the rules")
    press(page, "See what the reader was unsure of")
    page.locator("#move-2 > summary").click()
    expect(page.locator("#move-2")).to_contain_text("It had no name")

    press(page, "Correct Watch the sky for weather")
    page.get_by_label("Name", exact=True).fill("Read the Sky")
    page.get_by_label("Lore", exact=True).uncheck()
    page.get_by_label("Nerve", exact=True).check()
    press(page, "Keep")
    press(page, "Moves")
    expect(page.locator("#move-2")).to_contain_text("Roll + Nerve")

    press(page, "Game")
    page.locator("[name=name]").fill("The Long Winter")
    press(page, "Start a campaign")
    campaign = page.get_by_role("link", name="The Long Winter").first.get_attribute("href")
    page.goto(f"{campaign}characters/new/")
    page.locator("[name=name]").fill("Ines")
    page.locator("[name=seat]").select_option(index=0)
    press(page, "Next: Stats")
    page.get_by_label("Nerve").fill("2")
    press(page, "Next: Ready")
    press(page, "Make the character")
    expect(page.get_by_role("heading", name="Ines")).to_be_visible()
    page.goto(campaign)
    press(page, "Open the first scene")
    page.locator("[name=title]").fill("On the wall")
    press(page, "Start the thread")

    page.locator("#persona").select_option(label="Ines")
    page.get_by_label("Your post").fill("Ines looks north.")
    expect(page.locator("#picker")).to_contain_text("Read the Sky")
    page.locator("#moves > summary").click()
    page.get_by_label("Find a move").fill("sky")
    page.locator("#found-moves").get_by_role("button", name="Read the Sky + Nerve").click()
    expect(page.locator("#odds")).to_contain_text("Nerve")
    press(page, "Post")
    expect(page.locator(".post").filter(has_text="Ines looks north.")).to_contain_text("Read the Sky")
    roll = Roll.objects.get()
    assert (roll.move_id, roll.pack_version.name) == ("read-the-sky", "Cold Harbour")
    assert [(term["label"], term["value"]) for term in roll.rolled["terms"]] == [("Nerve", 2)]


def test_a_playbook_gains_rows_in_place_and_back_brings_what_was_typed(new_page):
    user = User.objects.create_user("gail@example.com", name="Gail")
    draft = start_draft(user, pack_data(EXAMPLE))
    page = new_page(user, phone=True)
    page.goto(f"/packs/drafts/{draft.pk}/playbook/new/")
    page.locator("[name=name]").fill("The Cook")
    press(page, "Add a list")
    row = page.locator("#rows-sections .edited-row")
    row.get_by_label("Name", exact=True).fill("Pantry")
    row.get_by_label("Options", exact=True).fill("Salt\nLimes")

    page.get_by_role("link", name="Rule packs").click()
    page.go_back()
    expect(page.get_by_text("What you typed here before is back")).to_be_visible()
    page.get_by_label("+1 Grit").check()
    press(page, "Keep")
    expect(page.get_by_text("The Cook is kept in the draft")).to_be_visible()
    draft.refresh_from_db()
    cook = checked(json.loads(draft.data)).playbook["the-cook"]
    assert (list(cook.sections[0].box), cook.improvements[0].effects[0].field) == (["salt", "limes"], "grit")
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
