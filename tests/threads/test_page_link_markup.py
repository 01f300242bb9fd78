"""What counts as a link to a page, before anyone reads it."""

from datetime import UTC, datetime

import pytest

from rulebook.errors import Refusal
from threads.markup import page_links, render
from threads.markup.people import People
from threads.markup.renderer import render_source
from threads.markup.stored import clean_stored
from threads.models.world import name_key

NOW = datetime(2026, 1, 1, microsecond=7, tzinfo=UTC)


def stored(text):
    return page_links.dated(render_source(text, People(), "", page_links=True).html, lambda name: NOW)


@pytest.mark.parametrize(
    ("text", "name", "words"),
    [
        ("[[Corliss]]'s hat", "Corliss", "Corliss"),
        ("[[ Corliss | the old man ]]", "Corliss", "the old man"),
        ("［［Corliss］］", "Corliss", "Corliss"),
        ('"Ask **[[Salt & "Ash"]]**," she says', 'Salt & "Ash"', 'Salt & "Ash"'),
        ("[[snake_pit_one]]", "snake_pit_one", "snake_pit_one"),
        ("| a | b |\n|-|-|\n| [[Corliss|him]] | x |", "Corliss", "him"),
        ("| a | b |\n|-|-|\n| [[Corliss\\|him]] | x |", "Corliss", "him"),
        ("||[[Corliss|him]]||", "Corliss", "him"),
        ("[[Sector D4|the ruins]]", "Sector D4", "the ruins"),
        ("[[Ward 6]]", "Ward 6", "Ward 6"),
        ("[[塩の道]]", "塩の道", "塩の道"),
        ("> [[Corliss]]", "Corliss", "Corliss"),
    ],
)
def test_a_name_in_double_brackets_is_a_link_that_an_archive_keeps(text, name, words):
    assert page_links.links_in(clean_stored(stored(text))) == [(name, NOW, words)]


@pytest.mark.parametrize(
    "text",
    [
        "`[[Corliss]]`",
        "```\n[[Corliss]]\n```",
        "[code][[Corliss]][/code]",
        "\\[[Corliss]]",
        "> [[2d6+1]]",
        "[[2d6 hit|miss]]",
        "[[2+3]]",
        "[[ ]]",
        "[[note 1]](https://example.com)",
        '<span data-link="Corliss">x</span>',
    ],
)
def test_code_dice_and_other_brackets_are_not_links(text):
    assert not page_links.links_in(stored(text))


def test_a_field_with_no_reader_of_its_own_keeps_the_brackets():
    assert "[[Corliss]]" in render("[[Corliss]]")


@pytest.mark.parametrize(
    "name", ["Corliss", "Sector D4", "D4", "2D Plaza", "D6 Bunker", "1999", "The [old] road", "This | that"]
)
def test_the_suggested_markup_links_to_the_name(name):
    (link,) = page_links.links_in(stored(page_links.markup_for(name)))
    assert name_key(link.name).split() == name_key(name).replace("|", "").split()


def test_case_accents_and_quotes_make_no_difference_to_a_name():
    assert name_key("ZOË’S  Café") == name_key("zoe's cafe")


def test_a_link_inside_another_is_only_words():
    html = page_links.as_anchors(stored("[see [[Corliss]] now](https://example.com)"), lambda link: 'href="/x"')
    assert html.count("<a ") == 1
    assert "see Corliss now" in html


@pytest.mark.parametrize(
    "html",
    [
        '<span data-link="Corliss">x</span>',
        '<span data-link="Corliss" data-written="999999999999999999999">x</span>',
        '<span data-link="Corliss" data-written="1"><em>x</em></span>',
    ],
)
def test_an_archive_with_a_damaged_link_is_refused(html):
    with pytest.raises(Refusal, match="damaged link"):
        clean_stored(html)
