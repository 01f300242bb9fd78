"""A Discord game moves in, through the browser and a real worker."""

from playwright.sync_api import expect

from accounts.models import User
from play import characters, invitations, members
from tests.archives.test_browser import serious
from tests.pages.scene.browser_steps import pick, post
from tests.support.old_site import discord_export

EXPORT = discord_export(
    ("GM", "Somebody has cut the rope.\n\nPrivate to Juno: The knife was yours.\n\nPrivate to Dog: She lies."),
    ("Juno", "I *wade* in to the knee."),
    ("Dog", "He will not wade anywhere."),
)


def test_a_player_claims_their_seat_finds_their_old_posts_and_plays_on(site, new_page, table):
    seat = members.keep_seat(member=table.gm, name="Juno’s player")
    characters.create_character(member=table.gm, name="Juno", owner=seat, opening=True)
    url = site().url

    gm = new_page(table.user("GM"), base_url=url, phone=True)
    gm.goto(f"/c/{table.campaign.pk}/history/")
    gm.get_by_label("Files").set_input_files({"name": "ferry.json", "mimeType": "application/json", "buffer": EXPORT})
    gm.get_by_role("button", name="Read it").click()
    gm.get_by_label("Dog").select_option(label="A new NPC")
    expect(gm.get_by_label("Juno", exact=True).locator("option:checked")).to_have_text("Juno")
    assert not serious(gm)
    assert gm.evaluate("document.documentElement.scrollWidth <= innerWidth")
    gm.get_by_role("button", name="Import", exact=True).click()
    gm.get_by_text("3 posts came in").wait_for()

    ada = new_page(User.objects.create_user("ada@example.com", name="Ada"), base_url=url, phone=True)
    ada.goto(f"/invitation/{invitations.invite(member=table.gm, seat=seat.seat).token}/")
    ada.get_by_role("button", name="Join the campaign").click()
    ada.get_by_role("banner").get_by_text("More", exact=True).click()
    ada.get_by_role("link", name="Search").click()
    ada.get_by_label("Words").fill("wade")
    ada.get_by_label("Speaker").select_option(label="Juno")
    ada.get_by_role("button", name="Search").click()
    expect(ada.locator(".results li")).to_have_count(1)
    ada.locator(".found-in").click()
    expect(ada.locator("article", has_text="to the knee")).to_contain_text("imported")
    expect(ada.get_by_text("The knife was yours.")).to_be_visible()
    expect(ada.get_by_text("She lies.")).to_have_count(0)

    pick(ada, "move:act-under-fire")
    expect(post(ada, "I swim for it.")).to_contain_text("Act under fire", ignore_case=True)
    expect(ada.locator("article.post")).to_have_count(4)
