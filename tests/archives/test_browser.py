"""A campaign moves through the browser and a real worker."""

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from accounts.models import User
from tests.archives.rich import rich_table


def serious(page):
    found = Axe().run(page).response["violations"]
    return [one["id"] for one in found if one["impact"] in ("serious", "critical")]


def test_export_read_and_import(site, new_page, tmp_path):
    table, heir = rich_table(), User.objects.create_user("heir@example.com", name="Heir")
    url = site().url
    page = new_page(table.user("GM"), base_url=url)
    page.goto(f"/c/{table.campaign.pk}/export/")
    saved = {}
    for kind in ("html", "archive"):
        page.click(f"#make-{kind}")
        with page.expect_download() as download:
            page.click(f"#save-{kind}")
        saved[kind] = tmp_path / download.value.suggested_filename
        download.value.save_as(saved[kind])
    assert not serious(page)

    book = new_page(phone=True, offline=True)
    book.goto(saved["html"].as_uri())
    expect(book.get_by_text("I go over the wall.")).to_be_attached()
    book.locator(".prose img").first.scroll_into_view_if_needed()
    expect(book.locator(".prose img").first).to_have_js_property("naturalWidth", 48)
    assert book.evaluate("document.documentElement.scrollWidth <= innerWidth")

    page = new_page(heir, base_url=url, phone=True)
    page.goto("/campaigns/import/")
    page.set_input_files("[name=archive]", saved["archive"])
    page.get_by_role("button", name="Import").click()
    expect(page.get_by_role("link", name="Invite the players")).to_be_visible()
    assert not serious(page)
    page.get_by_role("link", name="Invite the players").click()
    expect(page.get_by_text("Player 1").first).to_be_visible()
