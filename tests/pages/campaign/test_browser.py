import pytest
from axe_playwright_python.sync_playwright import Axe
from django.urls import reverse
from playwright.sync_api import expect

from campaigns.models import Campaign
from play.invitations import invite
from play.members import keep_seat


def address(table, route, *args, **query):
    return reverse(route, args=[table.campaign.pk, *args], query=query)


def test_a_sheet_is_edited_in_place_without_losing_a_tap_or_what_is_half_typed(new_page, table):
    page = new_page(table.user("Vega"), phone=True)
    page.goto(address(table, "sheet", table.characters["Vega"].pk))
    page.evaluate("window.sameLoad = true")
    page.get_by_text("Add gear").click()
    gear = page.locator("#new-item")
    gear.get_by_label("Name").fill("Nail gun")
    page.get_by_label("Barter: one more").evaluate("button => [1, 2, 3].forEach(() => button.click())")
    expect(page.locator(".counter", has_text="Barter").locator(".number")).to_have_text("6")
    expect(gear.get_by_label("Name")).to_have_value("Nail gun")
    gear.get_by_label("Harm").fill("lots")
    gear.get_by_label("Tags").fill("ap")
    gear.get_by_role("button", name="Save").click()
    expect(gear.get_by_role("alert")).to_contain_text("as dice or a number")
    expect(gear.get_by_label("Harm")).to_be_focused()
    gear.get_by_label("Harm").fill("2")
    gear.get_by_role("button", name="Save").click()
    page.locator(".tag", has_text="ap").tap()
    expect(page.get_by_role("tooltip")).to_contain_text("Armor does nothing")
    expect(gear.get_by_label("Name")).to_be_hidden()
    page.locator("#item-nail-gun-open").click()
    page.locator("#item-nail-gun").get_by_role("button", name="Mark empty").click()
    expect(page.get_by_role("button", name="Reload Nail gun")).to_be_visible()
    assert page.evaluate("window.sameLoad")
    assert table.sheet("Vega").number("barter") == 6


@pytest.mark.parametrize("scripts", [True, False])
def test_the_gm_makes_a_gang_and_harms_it_from_the_cast_list(new_page, table, scripts):
    page = new_page(table.user("GM"), java_script_enabled=scripts)
    page.goto(address(table, "cast"))
    page.get_by_text("Add an NPC").click()
    expect(page.get_by_label("Size")).to_be_hidden()
    page.get_by_role("radio", name="Gang").check()
    page.get_by_label("Size").select_option("large")
    page.get_by_label("Name", exact=True).fill("The Dogs")
    page.keyboard.press("Enter")
    card = page.get_by_role("article", name="The Dogs")
    expect(card).to_contain_text("Size: Large")
    card.get_by_label("Harm: one more").click()
    expect(card.locator(".stepper .number")).to_have_text("1")


def test_a_form_outlives_an_expired_sign_in_and_a_double_click_sends_it_once(new_page, table):
    user = table.user("Vega")
    user.set_password("rust and rain")
    user.save()
    page = new_page(user)
    page.goto(reverse("campaign_new"))
    page.get_by_label("Name").first.fill("Low Water")
    page.get_by_label("What it is about").fill("The wells fail.")
    page.locator("[name=pack][value=delvers]").check()
    page.context.clear_cookies(name="sessionid")
    start = page.get_by_role("button", name="Start the campaign")
    start.click()
    expect(page.get_by_role("alert")).to_contain_text("what you typed will be back")
    page.get_by_label("Email").fill(user.email)
    page.get_by_label("Password").fill("rust and rain")
    page.get_by_role("button", name="Sign in").click()
    expect(page.get_by_label("What it is about")).to_have_value("The wells fail.")
    stopped = start.evaluate(
        """button => {
            const stopped = [];
            addEventListener("submit", (event) => stopped.push(event.defaultPrevented));
            button.click();
            button.click();
            return stopped;
        }"""
    )
    assert stopped == [False, True]
    expect(page.get_by_role("status")).to_contain_text("Low Water is ready")
    assert Campaign.objects.get(name="Low Water").pack_version.slug == "delvers"


def test_the_rules_are_searched_as_one_types(new_page, table):
    page = new_page(table.user("Vega"))
    page.goto(address(table, "rules"))
    page.get_by_label("Search the rules").fill("seize force")
    expect(page.locator(".entry h3").first).to_have_text("Seize by Force")
    expect(page.get_by_label("Search the rules")).to_be_focused()


@pytest.mark.parametrize("theme", ["light", "dark"])
def test_the_tables_pages_pass_axe_and_fit_a_small_phone(new_page, table, theme):
    table.post("Vega", "/read-a-person @Dremmer", dice=[6, 6])
    invite(member=table.gm, seat=keep_seat(member=table.gm, name="W" * 80).seat)
    vega = table.characters["Vega"].pk
    page = new_page(table.user("GM"), color_scheme=theme, viewport={"width": 360, "height": 740})
    for url in (
        address(table, "sheet", vega),
        address(table, "cast"),
        address(table, "members"),
        address(table, "roll_log"),
        address(table, "rules", q="harm clock"),
        address(table, "character_new", playbook="warlord"),
    ):
        page.goto(url)
        page.evaluate("document.querySelectorAll('main details:not(.menu)').forEach(one => one.open = true)")
        found = Axe().run(page).response["violations"]
        serious = [(one["id"], one["nodes"][0]["html"]) for one in found if one["impact"] in ("serious", "critical")]
        assert (url, serious, page.evaluate("document.documentElement.scrollWidth")) == (url, [], 360)
