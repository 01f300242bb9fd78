"""A settled roll is one line in its thread."""

import re
from dataclasses import replace

from playwright.sync_api import expect

from moves.card_folds import LONGEST_GIST, gist_of, is_settled
from moves.card_html import card_html
from moves.cards import LineView, unsaved_card
from moves.models import Roll
from play import rolls, threads
from tests.pages.scene.browser_steps import catch_up, open_scene

FOLDED = re.compile(r'<details class="roll [^>]*>\s*<summary>(.*?)</summary>', re.DOTALL)


def folded_lines(visitor):
    return FOLDED.findall(visitor.thread().text)


def gist(*lines, text=""):
    card = unsaved_card(Roll(kind="move", title="Try", shown={"text": {"full": text}}), "Vega")
    return gist_of(replace(card, lines=lines)).text


def test_what_came_of_it_is_the_answer_or_else_the_picks_the_text_or_the_changes():
    change = LineView("Vega: XP 0 → 1", "change", False)
    picks = [LineView(f"Vega chose: {option}", "pick", False) for option in ("Quiet", "Fast: very")]
    answer = LineView("Who — if anyone — leads? — Dremmer.", "answer", False, question="Who — if anyone — leads?")
    assert gist(change, *picks, answer, text="You manage.") == "Dremmer."
    assert gist(change, *picks, text="You manage.") == "Quiet · Fast: very"
    assert gist(change, LineView("Vega chose none.", "pick", False), text="You\nmanage.") == "You manage."
    assert gist(LineView("2 − 1 = 1", "sum", False), change) == "Vega: XP 0 → 1"
    assert len(gist(text="word " * 500)) <= LONGEST_GIST


def test_the_line_passes_over_secrets_which_it_could_not_mark():
    assert (
        gist(LineView("Dremmer: harm 0 → 2", "change", True), LineView("Dread 1", "change", False, private=True)) == ""
    )


def test_a_roll_folds_once_it_is_closed(table, visit):
    post = table.post("Rook", "I run.\n\n/act-under-fire", dice=[6, 5])
    assert folded_lines(visit("Vega")) == []
    table.post("GM", "You make it.")
    [line] = folded_lines(visit("Vega"))
    [card] = table.cards("Vega", post)
    assert card.summary in line
    assert "Rolled 6 and 5" in card.summary
    assert "<details" not in card_html(card)


def test_a_closed_roll_that_still_waits_on_someone_is_not_folded(table):
    post = table.post("Vega", "/seize-by-force @Dremmer", dice=[5, 4])
    table.post("GM", "He braces.")
    for reader in ("Vega", "Rook", "GM"):
        [card] = table.cards(reader, post)
        assert not card.is_open
        assert not is_settled(card)


def test_a_secret_roll_is_marked_for_its_readers_and_absent_for_others(table, visit):
    table.post("GM", "Hm.\n\n/gmroll 1d20 # AMBUSH", dice=[17])
    [line] = folded_lines(visit("GM"))
    assert "(Secret)" in line
    assert folded_lines(visit("Vega")) == []


def test_a_voided_roll_says_so_on_its_line(table, visit):
    post = table.post("Rook", "/act-under-fire", dice=[6, 5])
    rolls.void(member=table.gm, roll_id=table.cards("GM", post)[0].id, reason="Wrong move")
    [line] = folded_lines(visit("Vega"))
    assert "Void: Wrong move" in line


def test_folds_open_by_taps_and_stay_as_the_reader_left_them(new_page, table):
    first = table.post("Rook", "I look.\n\n/read-a-sitch prefer=1", dice=[4, 3])
    table.answer("GM", text="The north gate.")
    second = table.post("Vega", "I run.\n\n/act-under-fire", dice=[6, 5])
    page = open_scene(new_page, table, "Vega", viewport={"width": 320, "height": 640})
    settled, still_open = (page.locator(f"#post-{post.pk} .roll") for post in (first, second))
    text, ledger = settled.locator(".roll-text"), settled.locator(".line-change").first
    expect(settled.locator(".roll-gist")).to_have_text("The north gate.")
    expect(text).to_be_hidden()
    assert page.evaluate("document.documentElement.scrollWidth") == 320

    page.emulate_media(media="print")
    expect(ledger).to_be_visible()
    page.emulate_media(media="screen")
    settled.locator("> summary").press("Enter")
    expect(text).to_be_visible()
    expect(ledger).to_be_hidden()
    settled.get_by_text("Ledger").click()

    table.post("GM", "You make it.")
    threads.edit_post(member=table.member("Rook"), post_id=first.pk, text="I peer.\n\n/read-a-sitch prefer=1")
    threads.edit_post(member=table.member("Vega"), post_id=second.pk, text="I dash.\n\n/act-under-fire")
    catch_up(page)
    expect(page.get_by_text("I dash.")).to_be_visible()
    expect(page.get_by_text("I peer.")).to_be_visible()
    expect(ledger).to_be_visible()
    expect(still_open).to_have_attribute("open", "")
