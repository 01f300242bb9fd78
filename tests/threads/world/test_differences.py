import pytest

from threads.world.differences import END, THEIRS, YOURS, has_clash_marks, marked_up, merge

BASE = "The mill is old.\n\nIts wheel still turns.\n\nNobody goes there."


@pytest.mark.parametrize(
    ("mine", "theirs", "both"),
    [
        (
            BASE.replace("old", "new"),
            BASE.replace("Nobody", "Rook"),
            BASE.replace("old", "new").replace("Nobody", "Rook"),
        ),
        (BASE.replace("old", "new"), BASE.replace("mill", "dam"), BASE.replace("mill is old", "dam is new")),
        (f"{BASE}\n\nMine.", f"{BASE}\n\nTheirs.", f"{BASE}\n\nTheirs.\n\nMine."),
        (f"{BASE} Mine.", f"{BASE}\n\nTheirs.", f"{BASE} Mine.\n\nTheirs."),
        (f"{BASE}\n\nSame.", f"{BASE}\n\nSame.", f"{BASE}\n\nSame."),
        (BASE.partition("\n\n")[2], f"{BASE} Ever.", BASE.partition("\n\n")[2] + " Ever."),
    ],
)
def test_edits_of_different_words_are_both_kept(mine, theirs, both):
    assert merge(BASE, mine, theirs) == (both, False)


def test_edits_of_the_same_words_are_both_shown():
    merged = merge(BASE, BASE.replace("old", "new") + " Ever.", BASE.replace("old", "burnt"))
    assert merged.clashed
    assert has_clash_marks(merged.text)
    assert merged.text.startswith(f"{YOURS}\nThe mill is new.\n{THEIRS}\nThe mill is burnt.\n{END}\n")
    assert merged.text.endswith("there. Ever.")


def test_a_clash_does_not_take_in_the_next_paragraph_that_only_one_changed():
    theirs = BASE.replace("old", "burnt").replace("turns", "burns").replace("Nobody", "None")
    merged = merge(BASE, BASE.replace("old", "new"), theirs)
    clash = f"{YOURS}\nThe mill is new.\n{THEIRS}\nThe mill is burnt.\n{END}\n"
    assert merged.text == f"{clash}\nIts wheel still burns.\n\nNone goes there."


def test_words_added_to_a_paragraph_that_the_other_deleted_are_not_lost():
    merged = merge(BASE, BASE.replace("still turns", "still slowly turns"), "The mill is old.\n\nNobody goes there.")
    assert merged.clashed
    assert "slowly" in merged.text


def test_two_who_begin_an_empty_page_both_keep_their_words():
    text = merge("", "Mine.", "Theirs.").text
    assert "Mine." in text.split("\n")
    assert "Theirs." in text.split("\n")


def test_differences_are_marked_by_the_word_and_distant_text_is_cut():
    filler = "More of it. " * 100
    runs = marked_up(f"{filler}The old red mill.", f"{filler}The new blue mill.")
    assert runs[1:] == [("removed", "old red"), ("added", "new blue"), ("same", " mill.")]
    assert len(runs[0][1]) < 130
