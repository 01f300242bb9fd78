"""Whoever changes a public number from a private place is told so first."""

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
