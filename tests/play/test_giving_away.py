"""Whoever changes a public number from a private place is told so first."""

from dataclasses import replace
from functools import partial

import pytest

from play import posts


def warnings(table, who, command):
    persona_id = table.characters[who].persona_id if who in table.characters else None
    text = f"[private=GM]\n{command}\n[/private]"
    return posts.preview(member=table.member(who), thread_id=table.scene.pk, text=text, persona_id=persona_id).warnings


@pytest.mark.parametrize(
    ("who", "command", "warned"),
    [
        ("GM", "/harm @Vega 2", True),
        ("Vega", "/set barter=-1", True),
        ("Vega", "/interfere @Rook", True),
        ("Vega", "/act-under-fire", False),
        ("Vega", "/harm @Rook", False),
    ],
)
def test_the_preview_warns_only_of_what_would_show(table, who, command, warned):
    table.post("Vega", "/set highlighted=cool")
    assert bool(warnings(table, who, command)) == warned


def test_the_gm_is_told_before_applying_private_harm(table):
    table.post("Vega", "/harm @Rook")
    table.post("Vega", "[private=GM]\n/harm @Rook\n[/private]")
    assert ["others can see" in prompt.text for prompt in table.prompts("GM")] == [False, True]


def test_applying_harm_shows_what_it_did(table, visit):
    table.post("Vega", "/harm @Dremmer")
    (prompt,) = table.prompts("GM")
    assert "Dremmer: harm 0 → 2" in visit("GM").send("prompt_answer", prompt.id, htmx=True, pick=1).text


WHISPERED_HARM = "[private=GM]\n/harm @Dremmer 2\n[/private]"
TOLD = 'name="told"'


@pytest.fixture(params=["composer", "desk"])
def send(request, table, visit):
    gm = visit("GM")
    if request.param == "composer":
        return partial(gm.send, "compose", table.scene.pk, htmx=True, persona=0)
    if request.param == "desk":
        return partial(gm.send, "desk_reply", table.scene.pk, htmx=True)
    return partial(gm.send, "post_carry_on", table.post("GM", "Dusk.").pk, htmx=True, token="abc")


def test_a_post_that_would_show_is_held_until_its_writer_has_been_told(table, send):
    held = send(text=WHISPERED_HARM).text
    assert "others can see" in held
    assert TOLD in held
    assert table.sheet("Dremmer").number("harm") == 0
    send(text=WHISPERED_HARM, told="yes")
    assert table.sheet("Dremmer").number("harm") == 1


def test_a_public_command_is_not_held(table, send):
    send(text="/harm @Dremmer 2")
    assert table.sheet("Dremmer").number("harm") == 1


def test_a_turn_is_not_counted_from_a_post_that_its_player_cannot_see(make_table):
    table = make_table("delvers", {"Vega": {}})
    persona_id = table.characters["Vega"].persona_id
    for text in ("/w GM She stirs.", "She wakes."):
        posts.publish(member=table.gm, thread_id=table.scene.pk, persona_id=persona_id, text=text)
    assert table.sheet("Vega").posts == 1


def test_a_list_of_what_is_owed_leaves_the_warning_to_the_form(table):
    table.post("Vega", "[private=GM]\n/harm @Rook\n[/private]")
    (prompt,) = table.prompts("GM")
    assert "others can see" not in replace(prompt, title="").in_a_line
