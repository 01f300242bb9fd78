from playwright.sync_api import expect

from notifications.collector import collect
from play.reactions import react


def test_a_question_is_counted_answered_from_the_inbox_and_reacted_to(new_page, table):
    question = table.post("Vega", "She folds her arms.\n/ask @Rook Where were you?")
    collect()
    rook = new_page(table.user("Rook"), phone=True)
    rook.goto("/inbox/")
    assert rook.title().startswith("(1) Inbox")
    rook.get_by_label("Your answer").fill("At the well.")
    rook.get_by_role("button", name="Post the answer").click()
    expect(rook).to_have_title("Inbox · Postapoc")
    expect(rook.locator(".answered")).to_be_focused()
    rook.get_by_role("link", name="See your answer").click()
    foot = rook.locator(f"#foot-{question.pk}")
    expect(foot).to_contain_text("Answered by Rook")
    foot.get_by_role("button", name="Well played").click()
    expect(foot.get_by_role("button", pressed=True)).to_be_focused()
    react(member=table.gm, post_id=question.pk, mark="laugh")
    rook.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    expect(foot.get_by_role("button", name="Made me laugh: The GM")).to_be_visible()
