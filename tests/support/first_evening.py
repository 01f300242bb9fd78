"""The way from an upload to two characters and a rolled move, in a browser."""

from urllib.parse import urlsplit

from playwright.sync_api import expect

from accounts.models import User


def press(page, name):
    page.get_by_role("button", name=name, exact=True).or_(page.get_by_role("link", name=name, exact=True)).click()


def count_loads(page):
    """A list that gains the address of each page that is loaded whole."""
    loads = []
    page.on("load", lambda page: loads.append(page.url))
    return loads


def upload(gm, files):
    """From the home page to the review."""
    gm.goto("/")
    gm.get_by_role("link", name="Start a campaign").first.click()
    press(gm, "Bring your own rules")
    gm.get_by_label("Upload files").set_input_files(files)
    press(gm, "Read the rules")
    expect(gm.locator(".sample")).to_be_visible()


def start_and_invite(gm):
    """From the review to a first scene. Returns the path of the invitation."""
    press(gm, "Start a campaign")
    press(gm, "Invite")
    link = urlsplit(gm.get_by_label("Invitation link").input_value()).path
    press(gm, "Threads")
    press(gm, "Open the first scene")
    gm.locator("[name=title]").fill("The first scene")
    press(gm, "Start the thread")
    expect(gm.get_by_label("Your post")).to_be_visible()
    return link


def join_as(new_page, link, name, playbook):
    """A new player's phone, on the sheet of their character. At each step they take the first of what is offered."""
    page = new_page(User.objects.create_user(f"{name.lower()}@example.com", name=f"{name}’s player"), phone=True)
    page.goto(link)
    press(page, "Join the campaign")
    page.get_by_role("link", name="Make your character").or_(page.get_by_role("button", name="Play ")).first.wait_for()
    if not page.locator(".book-card").count():
        page.get_by_role("link", name="Make your character").first.click()
    press(page, f"Play {playbook}")
    page.locator("[name=name]").fill(name)
    while "/ready" not in page.url:
        _take_the_first(page)
        step = page.url
        with page.expect_navigation():
            page.locator(".step-foot .primary").click()
        assert page.url != step, page.locator(".field-error").all_inner_texts()
    press(page, "Make the character")
    expect(page.locator(".playbook-name")).to_contain_text(playbook)
    return page


def _take_the_first(page):
    for line in page.locator(".stat-lines input").all()[:1]:
        line.check()
    for array in page.locator(".array").all():
        for row, number in zip(array.locator("fieldset").all(), array.get_attribute("data-array").split(), strict=True):
            row.locator(f"input[value='{number}']").first.check()
    for picks in page.locator(".picks[data-most]").all():
        most = picks.get_attribute("data-most")
        for box in picks.locator(".option > input:enabled").all()[: int(most) if most.isdigit() else 0]:
            box.check()


def roll_from_the_sheet(page, move):
    page.locator("#basic-moves-open").click()
    page.locator("#basic-moves").get_by_role("button", name=move).first.click()
    page.get_by_label("Your post").fill("Here goes.")
    press(page, "Post")
    expect(page.locator(".post").filter(has_text="Here goes.")).to_contain_text(move)
