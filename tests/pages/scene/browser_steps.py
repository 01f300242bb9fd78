"""What a person does on a thread page, for browser tests."""

from playwright.sync_api import expect


def open_scene(new_page, table, who, **options):
    page = new_page(table.user(who), **options)
    page.goto(f"/c/{table.campaign.pk}/t/{table.scene.pk}/")
    return page


def box(page):
    return page.get_by_label("Your post")


def pick(page, action, **fields):
    """Choose from the picker. A list ticks boxes; anything else is tapped, chosen from a list or typed."""
    button = page.locator(f"[data-move='{action}']").first
    page.locator("#picker").scroll_into_view_if_needed()
    expect(page.locator("#moves")).to_be_visible()
    if not button.is_visible():
        page.locator("#moves > summary").click()
        for group in page.locator(".move-groups > details").all():
            group.locator("> summary").click()
            expect(group.locator(".move-list").first).to_be_attached()
            if button.count():
                break
    button.click()
    expect(page.locator("[name=m-for]")).to_have_value(action)
    for name, value in fields.items():
        control = page.locator(f"#m-{name}")
        if isinstance(value, list) or not control.count():
            for one in value if isinstance(value, list) else [value]:
                by_value = page.locator(f"[name=m-{name}][value='{one}']")
                by_label = page.locator(f"[name=m-{name}]").and_(page.get_by_label(str(one), exact=True))
                by_value.or_(by_label).check()
        elif page.locator(f"select#m-{name}").count():
            control.select_option(value)
        else:
            control.fill(value)


def post(page, text):
    box(page).fill(text)
    page.get_by_role("button", name="Post", exact=True).click()
    made = page.locator("article", has_text=text)
    expect(made).to_be_visible()
    expect(box(page)).to_have_value("")
    return made


def choose(card, *numbers):
    form = card.locator("form.prompt:not(.theirs)").first
    for number in numbers:
        form.locator(f"input[name=pick][value='{number}']").first.check()
    form.get_by_role("button", name="Choose").click()


def catch_up(page):
    """Come back to the tab, which polls at once."""
    page.locator("body").dispatch_event("visibilitychange", {"bubbles": True})
