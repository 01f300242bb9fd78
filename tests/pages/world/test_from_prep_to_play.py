"""A GM prepares a hidden place with a map, a threat and a love letter, and brings them into play."""

from playwright.sync_api import expect

from tests.pages.scene.browser_steps import catch_up, open_scene
from tests.support.pictures import png

PREPARED = ("Undercroft", "Drowned stair", "Floodwater", "Dear Vega")
NEVER_SHOWN = ("xyzzy", "Smugglers", "A first draft")


def prepare_the_place(gm, campaign_url):
    gm.goto(f"{campaign_url}world/")
    gm.get_by_role("link", name="New page").click()
    gm.get_by_label("Name", exact=True).fill("The Undercroft")
    gm.get_by_label("Hidden: only").check()
    gm.get_by_label("The page’s text").fill("A first draft.")
    gm.get_by_role("button", name="Save").click()
    gm.get_by_role("link", name="Edit", exact=True).click()
    gm.get_by_label("The page’s text").fill("Cellars under the mill.\n\n[private=GM]xyzzy[/private]\n\nIt is wet.")
    gm.get_by_role("button", name="Save").click()
    expect(gm.get_by_text("Hidden from the players.")).to_be_visible()
    place_url = gm.url

    gm.get_by_label("More for this page").click()
    gm.get_by_role("link", name="Map…").click()
    picture = {"name": "map.png", "mimeType": "image/png", "buffer": png("blue").read()}
    gm.get_by_label("A picture of the map").set_input_files(picture)
    gm.get_by_role("button", name="Upload").click()
    for label, hidden in (("Drowned stair", False), ("Smugglers’ door", True)):
        gm.get_by_role("link", name="Add a pin").click()
        gm.get_by_label("Label, if not").fill(label)
        gm.get_by_label("Hidden from the players").set_checked(hidden)
        gm.get_by_role("button", name="Save the pin").click()
        expect(gm.get_by_label("Pins on the map")).to_contain_text(label)
    return place_url


def prepare_the_threat(gm, campaign_url):
    gm.goto(f"{campaign_url}desk/prep/")
    gm.get_by_role("link", name="Add a threat").click()
    gm.get_by_label("Name", exact=True).first.fill("Floodwater")
    gm.get_by_label("Your notes").fill("xyzzy")
    gm.get_by_role("button", name="Save").click()
    expect(gm.get_by_role("button", name="Show Floodwater")).to_be_visible()


def prepare_the_letter(gm, campaign_url, scene):
    gm.goto(f"{campaign_url}later/")
    gm.get_by_role("link", name="New love letter").click()
    gm.get_by_label("To", exact=True).select_option(label="Vega")
    gm.get_by_label("Its text").fill("Dear Vega, the water is rising.")
    gm.get_by_label("Where").select_option(str(scene.pk))
    gm.get_by_role("button", name="Save", exact=True).click()
    expect(gm.get_by_text("Waiting for you to post")).to_be_visible()


def assert_no_trace(reader, addresses, words):
    for address in addresses:
        response = reader.request.get(address)
        assert response.ok, address
        assert [word for word in words if word in response.text()] == [], address


def test_prep_leaves_no_trace_until_it_is_played_and_then_a_player_adds_to_it(table, new_page):
    campaign_url = f"/c/{table.campaign.pk}/"
    scene_url = f"{campaign_url}t/{table.scene.pk}/"
    everywhere = [campaign_url + page for page in ("", "world/", "world/?q=under", "later/", "search/?words=cellars")]
    everywhere += [scene_url, "/", f"{campaign_url}words/"]
    gm = new_page(table.user("GM"))
    gm.on("dialog", lambda dialog: dialog.accept())
    place_url = prepare_the_place(gm, campaign_url)
    map_address = gm.get_by_alt_text("Map of The Undercroft").get_attribute("src")
    prepare_the_threat(gm, campaign_url)
    prepare_the_letter(gm, campaign_url, table.scene)

    vega = open_scene(new_page, table, "Vega", phone=True)
    assert_no_trace(vega, everywhere, PREPARED + NEVER_SHOWN)
    for address in (place_url, f"{place_url}map/", f"{place_url}history/", map_address):
        assert vega.request.get(address).status == 404

    gm.locator("a[href*='/later/p/']").click()
    gm.get_by_role("button", name="Post now").click()
    expect(gm.locator("article", has_text="Dear Vega")).to_be_visible()
    gm.goto(f"{campaign_url}desk/prep/")
    gm.get_by_role("button", name="Show Floodwater").click()
    expect(gm.get_by_role("button", name="Hide Floodwater")).to_be_visible()
    gm.goto(place_url)
    gm.get_by_role("button", name="Show to everyone").click()
    expect(gm.get_by_text("Hidden from the players.")).to_be_hidden()
    gm.goto(scene_url)
    gm.get_by_label("Your post").fill("A hatch opens on [[The Undercroft]].")
    gm.get_by_role("button", name="Post", exact=True).click()
    expect(gm.locator("article", has_text="A hatch opens")).to_be_visible()

    catch_up(vega)
    expect(vega.locator("article", has_text="Dear Vega")).to_be_visible()
    assert "Floodwater" in vega.request.get(campaign_url).text()
    # The first tap shows the page's card, and the second follows the link.
    link = vega.locator("article").get_by_role("link", name="The Undercroft")
    link.tap()
    expect(vega.locator("#page-card")).to_contain_text("Cellars under the mill.")
    link.tap()
    expect(vega.get_by_role("heading", level=1)).to_have_text("The Undercroft")
    expect(vega.get_by_label("Pins on the map")).to_contain_text("Drowned stair")
    assert vega.request.get(map_address).ok

    vega.get_by_role("link", name="Edit", exact=True).tap()
    text = vega.get_by_label("The page’s text")
    expect(text).to_have_value("Cellars under the mill.\n\nIt is wet.")
    text.fill("Cellars under the old mill.\n\nIt is wet. I left a rope.")
    vega.get_by_role("button", name="Save").tap()
    expect(vega.locator("article .prose")).to_contain_text("I left a rope.")
    about_the_place = [place_url + page for page in ("", "map/", "history/", "edit/", "card/")]
    assert_no_trace(vega, everywhere + about_the_place, NEVER_SHOWN)

    gm.goto(f"{place_url}edit/")
    whole = "Cellars under the old mill.\n\n[private=GM]xyzzy[/private]\n\nIt is wet. I left a rope."
    expect(gm.get_by_label("The page’s text")).to_have_value(whole)
