import re
import textwrap

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rulebook.errors import Refusal
from rulebook.importers.text import read_text
from tests.support.sample_rules import POST, SCRAPS, SUMMARY

LIST = "\n• it holds\n• it is quiet\n• it is quick"


def one(text):
    (move,) = read_text(text).moves
    return move


def summary(text):
    return [move.summary() for move in read_text(text).moves]


def test_a_forum_post_gives_its_moves_with_their_source_and_says_what_is_left():
    reading = read_text(POST)
    assert [move.summary() for move in reading.moves] == SUMMARY
    assert [(move.source.first, move.source.last) for move in reading.moves] == [(4, 9), (11, 15), (18, 20)]
    assert [passage.first for passage in reading.unplaced] == [1, 3, 16, 22]
    assert "heading" in reading.moves[0].doubts[0]
    assert reading.moves[1].doubts == []
    assert "no name" in reading.moves[2].doubts[0]
    assert reading.moves[1].trigger == "When you sit down by the stove to mend what the sea tore, roll+Craft."


@pytest.mark.parametrize("width", [40, 52, 64, 78])
def test_hard_wrapping_changes_nothing(width):
    assert summary("\n".join(textwrap.fill(line, width) for line in POST.split("\n"))) == SUMMARY


@pytest.mark.parametrize(
    ("strong", "weak"),
    [
        ("10+ =", "7-9 ="),
        ("10+:", "7–9:"),
        ("10+", "7 - 9"),
        ("✴On a 10+,", "✴On a 7–9,"),
        ("On a 10 up,", "On a 7 to 9,"),
        ("On a strong hit,", "On a weak hit,"),
        ("If you roll 10 or more,", "If you roll 7-9,"),
        ("Success (10+):", "Partial (7-9):"),
        ("**On a 10+**,", "[b]7-9:[/b]"),
        ("On a 10+,", "On a hit,"),
        ("On a ten or more,", "On a seven to nine,"),
        ("If the result is 10+,", "On a result of 7, 8 or 9,"),
        ("Up Beat:", "Mixed Beat:"),
        ("On a10+,", "Ona 7-9+,"),
        ("On a 10+,", "On a 7-\n9,"),
    ],
)
@pytest.mark.parametrize("between", [" ", "\n", "\n\n", "\n- "])
def test_results_are_found_however_they_are_worded(strong, weak, between):
    text = f"Patch\nWhen you patch a hull, roll+Craft.{between}{strong} choose two.{between}{weak} choose 1.{LIST}"
    assert summary(text) == ["Patch\tcraft\t2\t1\t3"]


@pytest.mark.parametrize(
    ("words", "stat"),
    [
        ("roll+Craft", "craft"),
        ("roll + Craft", "craft"),
        ("roll\n+ Craft", "craft"),
        ("roll +CRAFT", "craft"),
        ("roll with Craft", "craft"),
        ("roll Craft", "craft"),
        ("roll 2d6+Craft", "craft"),
        ("roll + your Craft", "craft"),
        ("roll+Craft instead of roll+Nerve", "craft"),
        ("roll+Craft or +Nerve", "ask"),
        ("roll+any stat", "ask"),
        ("roll + the stat that your skipper favours", "ask"),
        ("roll + planks you have left", "ask"),
        ("roll + spare yards of twine", "ask"),
        ("roll+coin spent", "coin"),
        ("roll (with no modifier)", ""),
        ("roll+nothing", ""),
        ("say how and roll. If you do it…\n• by hand, +Craft\n• by luck, +Luck\n", "ask"),
        ("roll with +Craft", "craft"),
        ("make a Craft roll", "craft"),
        ("roll your Craft", "craft"),
        ("roll + current Craft", "craft"),
        ("roll Coin spent (at most 2)", "coin"),
        ("roll+Sea Legs", "sea legs"),
        ("roll + the boat's Trim", "trim"),
        ("roll with Craft, Lore or Nerve", "ask"),
        ("roll+Craft if it is wood, or +Lore if it is not", "ask"),
        ("say how.\nBy hand: +Craft\nBy rote: +Lore\n", "ask"),
        ("roll:\n• +1 if it is dry\n• +1 if you have help\n", "ask"),
        ("say which plank.\nThen roll+Craft", "craft"),
    ],
)
def test_the_stat_is_found(words, stat):
    move = one(f"Patch\nWhen you patch a hull, {words}. On a 10+, it holds. On a 7-9, it weeps.")
    assert (move.name, move.stat) == ("Patch", stat)


@pytest.mark.parametrize(
    "head",
    [
        "Patch a Hull: roll+craft.",
        "Patch a Hull (+Craft)\n",
        "## Patch a Hull\nWhen you patch it, roll+craft.",
        "**Patch a Hull** When you patch it, roll+craft.",
        "[b]Patch a Hull[/b]\nWhen you [i]patch it[/i], roll+craft.",
        "☐ Patch a Hull: when you patch it, roll+craft.",
        "2.1 Patch a Hull\nWhen you patch it, roll+craft.",
        "❍ Patch a Hull\nTo patch it, spend twine and roll+craft.",
        "[spoiler=Patch a Hull]When you patch it, roll+craft.",
        "**Patch a Hull** | +Craft\n",
        "[b]Patch a Hull (+Craft):[/b]",
        "CRAFT\n\nPatch a Hull:",
        "1. Patch a Hull\nWhen you patch it, roll+craft.",
        "<h3>Patch a Hull</h3><p>When you <b>patch it</b>, roll+craft.</p>",
    ],
)
def test_the_name_is_found(head):
    assert summary(f"{head} On a 10+, it holds. On a 7-9, it weeps.") == ["Patch a Hull\tcraft\t0\t0\t0"]


@pytest.mark.parametrize("bullet", ["•", "-", "*", "–", "➤", "\uf0b7", "1.", "(a)", "[*]", "o", ""])
def test_any_bullet_or_none_makes_a_list(bullet):
    listed = "".join(f"\n{bullet} It is {word}" for word in ("dry", "quiet", "quick"))
    move = one(f"Patch\nWhen you patch a hull, roll+Craft. On a 10+, choose 2. On a 7-9, choose 1:{listed}")
    assert move.tiers["strong"].picks[0].options == ["It is dry", "It is quiet", "It is quick"]


@pytest.mark.parametrize(
    ("results", "counts"),
    [
        ("On a 10+, all three. On a 7-9, two.", (3, 2)),
        ("On a hit, choose 1. On a 10+, choose one more.", (2, 1)),
        ("On a 10+, all three. On a 7-9, two of them.", (3, 2)),
        ("On a 10+, choose all but one. On a 7-9, any 1.", (2, 1)),
        ("With a 10+ you get two of these, with a 7-9 you manage one:", (2, 1)),
        ("On a 10+, choose 2. On a 7-9, cut your twine by one.", (2, 0)),
        ("On a 10+, it has one virtue. On a 7-9, it has two virtues:", (1, 2)),
        ("On a 10+, gain 3 Slack. On a 7-9, gain 1 Slack. Spend Slack on these:", (3, 1)),
        ("On a hit, hold 2. On a 7-9, they hold 1 on you. Spend your hold 1-for-1 on these:", (2, 2)),
        ("On a 10+, choose 1. On a 7-9, the GM offers 2 of these, and you choose 1.", (1, 1)),
        ("On a 10+, it is done. On a 7-9, choose a boon. The GM says how.\nBoons", (0, 1)),
        ("On a 10+, it is done. On a 7-9, you must choose:", (0, 1)),
        ("\n[table][tr][td]10+[/td][td]Pick 2[/td][/tr]\n[tr][td]7-9[/td][td]Pick 1[/td][/tr][/table]", (2, 1)),
        ("On a hit, ask 2. On a 7-9, they ask 1 of you as well.", (2, 2)),
        ("On a 10+, gain 3 hold, and on a 7-9 gain 1 hold. Spend it on these:", (3, 1)),
        ("Hold 3 on a 10+, or 1 on a 7-9. Spend it on these:", (3, 1)),
        ("On a 10+, they answer three questions. On a 7-9, they answer one question.", (3, 1)),
        ("On a 10+, all of these are true. On a 7-9, only one is.", (3, 1)),
        ("On a 10+, spend 3. On a 7-9, spend 1. Spend 1 to choose:", (3, 1)),
        ("First choose from the list. On a 10+, it works. On a 7-9, it is slow. On a miss, it sinks.", (0, 0)),
        ("On a 7-9, choose 1. On a 10+, as 7-9, and you are thanked.", (1, 1)),
        ("On a 6-, it sinks.\nWhen you patch it anyway, roll+Craft. On a 10+, pick 2. On a 7-9, pick 1.", (2, 1)),
    ],
)
def test_counts_follow_from_the_words(results, counts):
    move = one(f"Patch\nWhen you patch a hull, roll+Craft. {results}{LIST}")
    assert (move.count("strong"), move.count("weak"), len(move.options)) == (*counts, 3)


def test_it_tells_whose_pick_it_is():
    move = one(
        f"Dare\nRoll+Nerve. On a 10+, you may choose 1. On a 7-9, they choose 1. On a miss, the GM picks 2.{LIST}"
    )
    picks = []
    for tier in move.tiers.values():
        picks += [(pick.chooser, pick.count, pick.optional) for pick in tier.picks]
    assert picks == [("mover", 1, True), ("target", 1, False), ("gm", 2, False)]


def test_each_result_keeps_its_own_list_and_a_list_in_a_sentence_counts():
    move = one("Dare\nRoll+Nerve.\n10+: They choose one: yield, or swim.\n7-9: Choose 1:\n- run\n- hide\n- beg")
    assert move.tiers["strong"].picks[0].options == ["yield", "swim"]
    assert move.tiers["weak"].picks[0].options == ["run", "hide", "beg"]


@pytest.mark.parametrize(
    "listed",
    [
        ": dry // quiet.",
        ": dry OR quiet.",
        ": (1) dry, (2) quiet.",
        ".\nOptions: dry, or quiet",
        ":\n[list][*]dry[*]quiet[/list]",
        " of the following.\n\ndry\nquiet",
    ],
)
def test_a_list_may_be_written_in_a_row_or_stand_apart(listed):
    assert one(f"Patch\nRoll+Craft. On a 10+, it is done. On a 7-9, choose one{listed}").options == ["dry", "quiet"]


def test_seven_up_is_every_hit_unless_it_stands_between_ten_up_and_a_miss():
    between = one("Patch\nRoll+Craft.\n10+: Go on.\n7+: Stop.\n6-: Sink.")
    first = one("Patch\nRoll+Craft.\n7+: Stop.\n10+: Go on.")
    assert [move.tiers["strong"].text for move in (between, first)] == ["Go on.", "Stop. Go on."]


def test_a_long_trigger_is_cut_to_a_name_between_phrases():
    assert (
        one("When you beg the skipper for a few more days ashore, roll+Lore. On a 10+, yes.").name == "Beg the skipper"
    )


def test_a_tables_heading_is_not_a_roll():
    assert one("Patch\nStat: Craft\n| Roll | Result |\n| 10+ | It holds |\n| 7-9 | It weeps |").stat == "craft"


@pytest.mark.parametrize("miss", ["the GM holds 3", "it sinks. Spend your hold 1 for 1 to bail"])
def test_a_miss_gives_no_hold_that_it_only_mentions(miss):
    move = one(f"Patch\nRoll+Craft. On a 10+, hold 2. On a 7-9, hold 1. On a miss, {miss}.")
    assert [tier.hold for tier in move.tiers.values()] == [2, 1, 0]


def test_options_may_start_small_or_read_like_a_move():
    head = (
        "Patch\nWhen you patch a hull with whatever the last tide left, roll+Craft. On a 10+, choose one from below.\n"
    )
    assert one(head + "it holds,\nit is quiet, or\nit is quick.").options == ["it holds", "it is quiet", "it is quick."]
    assert len(one(head + "• Rest: It is dry.\n• Prepare: When you next sail, add +1.").options) == 2


def test_a_result_that_is_only_mentioned_opens_nothing():
    move = one("Dare\nRoll+Nerve. On a 10+, ignore the 7-9 list. On a 7-9, your crew needs a 10+ to follow.")
    assert [tier.text for tier in move.tiers.values()] == ["Ignore the 7-9 list.", "Your crew needs a 10+ to follow."]


def test_forward_is_the_movers_own_only():
    move = one("Dare\nRoll+Nerve. On a 10+, take +1 forward. On a 7-9, they take +1 forward. On a 6-, take −1 forward.")
    assert [tier.forward for tier in move.tiers.values()] == [1, 0, -1]


def test_a_number_that_is_not_given_is_not_guessed():
    move = one(f"Patch\nRoll+Craft. On a 10+, hold some. On a 7-9, the GM may…{LIST}")
    assert move.summary() == "Patch\tcraft\t0\t0\t3"
    assert any("doesn't say how many" in doubt for doubt in move.doubts)


def test_a_move_that_only_speaks_of_anothers_roll_is_not_rolled():
    move = one("Steady Hands\nWhen you patch a hull, on a 10+ it never leaks again.")
    assert (move.rolled, move.trigger) == (False, "When you patch a hull, on a 10+ it never leaks again.")


def test_moves_under_a_playbooks_heading_are_grouped():
    moves = read_text("THE PILOT\n☐ Shoals: when you steer, roll+Lore. On a 10+, fine.\n☐ Old salt: +1 Lore.").moves
    assert [(move.name, move.playbook) for move in moves] == [("Shoals", "The Pilot"), ("Old salt", "The Pilot")]


def test_a_heading_stays_with_the_notes_below_it():
    (left,) = read_text("HOUSE NOTES\n\nWe play on Sundays.").unplaced
    assert (left.first, left.text) == (1, "HOUSE NOTES\n\nWe play on Sundays.")


def test_a_roll_with_endless_alternatives_is_left_out_and_not_read_over_and_over():
    (left,) = read_text("Roll+Craft or " * 2_000).unplaced
    assert "too long" in left.reason


def test_text_past_the_limit_is_refused():
    with pytest.raises(Refusal, match="300,000 characters"):
        read_text("a" * 300_001)


@settings(max_examples=150, derandomize=True, deadline=None)
@given(st.lists(st.sampled_from(SCRAPS), max_size=60).map(" ".join))
def test_every_line_with_a_word_is_in_a_draft_or_listed_as_left(text):
    reading = read_text(text)
    passages = [move.source for move in reading.moves] + reading.unplaced
    covered = set()
    for passage in passages:
        covered.update(range(passage.first, passage.last + 1))
    worded = {number for number, line in enumerate(text.split("\n"), 1) if re.search(r"\w\w", line)}
    assert worded <= covered
