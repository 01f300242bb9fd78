import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rulebook.commands.arguments import read_arguments
from rulebook.commands.lines import read_line
from rulebook.errors import Refusal
from rulebook.format.pack_files import builtin_pack


def read(line):
    return read_line(builtin_pack("wasteland"), line)


@pytest.mark.parametrize(
    ("line", "move", "rest"),
    [
        ("/seize-by-force @Dremmer", "seize-by-force", "@Dremmer"),
        ("/Seize By Force @Dremmer +1", "seize-by-force", "@Dremmer +1"),
        ("/seize\u00a0@Dremmer", "seize-by-force", "@Dremmer"),
        ("/seize\u2013by\u2013force @Dremmer", "seize-by-force", "@Dremmer"),
        ("/seize_by_force@Dremmer", "seize-by-force", "@Dremmer"),
        ("/act-under-fire-1", "act-under-fire", "-1"),
        ("/act-under-fire+1#go", "act-under-fire", "+1#go"),
        ("/act under fire adv", "act-under-fire", "adv"),
        ("/cat", "cat", ""),
        ("/cat or mouse", "cat-or-mouse", ""),
        ("/You\u2019re the Bait", "bait", ""),
        ("/help @Rook", "aid", "@Rook"),
        ("/drop-jingle spend = 2", "drop-jingle", "spend = 2"),
    ],
)
def test_a_move_is_found_as_people_type_it(line, move, rest):
    command = read(line)
    assert (command.move.id, command.rest) == (move, rest)


@pytest.mark.parametrize(
    "line", ["/me shrugs", "/etc/hosts", "/s", "/shrug", "/", "/ roll", "//roll", "/facepalm hard"]
)
def test_other_slashes_are_text(line):
    assert read(line) is None


@pytest.mark.parametrize(
    ("line", "advice"),
    [
        ("/sieze-by-force @Dremmer", "/seize-by-force"),
        ("/sieze by force", "/seize-by-force"),
        ("/sieze @Dremmer", "/seize-by-force"),
        ("/chose 1", "/choose"),
        ("/wisper Rook hush", "/whisper"),
        ("/pm Rook hush", "/w Name"),
        ("/TELL Rook hush", "/w Name"),
        ("/read-a", "/read-a-sitch or /read-a-person"),
    ],
)
def test_a_slip_is_refused_with_what_was_meant(line, advice):
    with pytest.raises(Refusal, match=advice):
        read(line)


def test_arguments_are_read_through_curly_quotes_spaces_and_names_of_several_words():
    args = read_arguments(
        "@\u201cBig Dog\u201d, @Old Tom + hard \u2212 2 with = sawn off prefer=3, 1 adv # for Rook\u2019s sake",
        ["Old Tom", "sawn off"],
    )
    assert (args.names, args.stats, args.signed, args.words) == (["Big Dog", "Old Tom"], ["hard"], [-2], ["adv"])
    assert (args.take("with"), args.take("prefer").replace(" ", "")) == ("sawn off", "3,1")
    assert args.label == "for Rook\u2019s sake"


def test_a_hash_inside_quotes_is_part_of_the_name():
    args = read_arguments(read('/seize @"Unit #7"').rest, [])
    assert (args.names, args.label) == (["Unit #7"], "")


@settings(max_examples=400)
@given(st.lists(st.sampled_from([*'@+-=,#" .1x\u201c', "seize", "with", "9" * 9, "d6"]), max_size=14).map("".join))
def test_any_arguments_are_read_or_refused(text):
    try:
        args = read_arguments(text, ["x x"])
    except Refusal as refusal:
        assert refusal.message
    else:
        assert all(abs(number) <= 9999 for number in args.numbers + args.signed)
