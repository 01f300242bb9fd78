"""A button acts on the character that it was drawn for, whatever the names at the table."""

import pytest

from campaigns.models import Persona
from characters.models import Character
from characters.sheet_views import sheet_for
from moves.models import Roll
from play import posts, sheet_commands
from rulebook.commands.buttons import ButtonCommand, Mention
from rulebook.errors import Refusal
from tests.support.pages import attribute, words
from threads.drafts import get_draft, save_draft
from threads.history import whole_source
from threads.models import Part, Post

CAST = {
    "Vega": {"stats": {"hard": 2}},
    "Rook": {},
    "Dremmer": {"kind": "npc"},
    "Twin": {"kind": "npc", "gear": {"axe": {"harm": 3}}},
    "Rats": {"kind": "gang"},
}


@pytest.fixture
def table(make_table):
    return make_table(cast=CAST, confirm_harm=False)


def rename(table, who, name, *, hidden=False):
    """The table goes on calling them `who`."""
    Persona.objects.filter(pk=table.characters[who].persona_id).update(name=name, hidden=hidden)


def key(table, who):
    return table.characters[who].key


def harm_of(table, *everyone):
    return [table.sheet(who).number("harm") for who in everyone]


def last_text():
    return whole_source(Part.objects.filter(post=Post.objects.latest("pk")).order_by("pk"))


def give_hold_on(table, who, target):
    table.post(who, f"/read-a-person @{target}", dice=[6, 6])
    character = Character.objects.get(key=key(table, who))
    [hold] = sheet_for(table.member(who), character).holds
    return hold


@pytest.mark.parametrize(
    ("name", "twins_name", "text"),
    [
        ("Vega", "Vega", "/harm @Vega 2"),
        ("Vega", "Vega 2", "/harm @Vega 2"),
        ('Vega "Red" O’Hara', "Vega Red OHara", '/harm @"Vega Red O\'Hara" 2'),
    ],
)
def test_the_sheet_harms_and_heals_its_own_character(table, visit, dice, name, twins_name, text):
    rename(table, "Vega", name)
    rename(table, "Twin", twins_name, hidden=True)
    table.post("Vega", "She waits.")
    gm = visit("GM")
    gm.open("sheet", "Vega").press("Apply", {"amount": 2}, panel="suffer")
    assert harm_of(table, "Vega", "Twin") == [2, 0]
    assert last_text() == text

    gm.open("sheet", "Twin").press("Apply", {"amount": 3}, panel="suffer")
    gm.open("sheet", "Twin").press("Heal", {"amount": 2})
    assert harm_of(table, "Vega", "Twin") == [2, 1]


def test_a_typed_command_still_goes_by_name(table):
    rename(table, "Twin", "Vega", hidden=True)
    with pytest.raises(Refusal, match="could be Vega or Vega"):
        table.post("GM", "/harm @Vega 2")
    with pytest.raises(Refusal, match="There is no character called"):
        table.post("GM", f'/harm @"{key(table, "Dremmer")}" 2')


def test_the_cast_list_starts_a_battle_with_the_enemy_chosen(make_table, visit):
    table = make_table("wasteland-classic", cast={"Vega": {}, "Twin": {"kind": "npc"}})
    rename(table, "Twin", "Vega", hidden=True)
    visit("GM", table).send("battle", do="start", thread=table.scene.pk, enemy=table.characters["Twin"].pk)
    assert last_text() == "/battle start @Vega"


def test_hold_is_spent_on_its_own_target(table, visit):
    hold = give_hold_on(table, "Vega", "Rook")
    rename(table, "Twin", "Rook", hidden=True)
    sheet_commands.spend(member=table.gm, character_id=table.characters["Vega"].pk, key=hold.key, number=1)
    as_vega = table.characters["Vega"].persona_id
    visit("GM").compose(persona=as_vega, pick={"do": f"hold:{hold.key}", "option": "2"})
    assert last_text() == "/spend read-a-person 2 @Rook"
    assert table.sheet("Vega").holds()[hold.key].amount == hold.amount - 2


def test_the_picker_tells_namesakes_apart_in_one_command(table, visit):
    rename(table, "Twin", "Dremmer")
    visit("GM").compose(pick={"do": "harm", "target": key(table, "Dremmer"), "by": key(table, "Twin")})
    assert last_text() == "/harm @Dremmer by=Dremmer"
    assert harm_of(table, "Dremmer", "Twin") == [3, 0]


@pytest.mark.parametrize("secret", ["", "yes"])
def test_the_picker_follows_a_character_who_was_renamed_meanwhile(table, visit, dice, secret):
    vega = visit("Vega")
    page = vega.compose(route="picker", pick={"do": "move:read-a-person"})
    assert f'name="m-target" value="{key(table, "Dremmer")}"' in page.text
    rename(table, "Dremmer", "Old Boss")
    rename(table, "Twin", "Dremmer")
    dice(6, 6)
    vega.compose(pick={"do": "move:read-a-person", "target": key(table, "Dremmer"), "secret": secret})
    assert '/move read-a-person @"Old Boss"' in last_text()
    assert [held.target for held in table.sheet("Vega").holds().values()] == [key(table, "Dremmer")]


@pytest.mark.parametrize("button", [{"route": "picker"}, {"do": "preview"}])
def test_previews_know_which_namesake_is_meant(table, visit, button):
    rename(table, "Twin", "Rook", hidden=True)
    picked = {"do": "move:read-a-person", "target": key(table, "Rook")}
    page = visit("GM").compose(persona=table.characters["Vega"].persona_id, pick=picked, htmx=True, **button)
    assert "Strong hit 17%" in words(page)


def test_the_picker_fights_with_the_gang_chosen(table, visit, dice):
    table.post("GM", "/set @Rats led_by=Vega")
    rename(table, "Twin", "Rats")
    Character.objects.filter(key=key(table, "Twin")).update(kind="gang")
    vega = visit("Vega")
    harm = {"do": "harm", "target": key(table, "Dremmer")}
    assert "doesn’t lead or drive Rats" in words(vega.compose(pick=harm | {"with": key(table, "Twin")}))
    vega.compose(pick={"do": "move:go-aggro", "target": key(table, "Dremmer"), "with": key(table, "Rats")})
    assert last_text() == "/move go-aggro @Dremmer with=Rats"


def test_a_call_reaches_the_pc_and_not_their_namesake(table, visit):
    rename(table, "Twin", "Vega", hidden=True)
    gm = visit("GM")
    gm.compose(pick={"do": "call", "target": key(table, "Vega"), "move": "read-a-person"})
    outcomes = {"strong": "Over.", "weak": "Just.", "miss": "Down."}
    gm.compose(pick={"do": "custom", "target": key(table, "Vega"), "name": "Leap"} | outcomes)
    assert len(table.prompts("Vega")) == 2


def test_a_called_move_is_aimed_at_the_namesake_chosen(table):
    table.post("GM", "/call @Vega read-a-person")
    rename(table, "Twin", "Rook", hidden=True)
    [call] = table.prompts("Vega")
    table.answer("GM", call, picks=[1], names=[key(table, "Rook")], dice=[6, 6])
    assert last_text() == "/choose 1 @Rook"
    assert [held.target for held in table.sheet("Vega").holds().values()] == [key(table, "Rook")]


def test_a_called_move_keeps_its_target_in_the_draft(table, visit):
    table.post("GM", "/call @Vega go-aggro @Dremmer")
    vega = visit("Vega")
    vega.send("prompt_answer", table.prompts("Vega")[0].id, compose="yes")
    rename(table, "Dremmer", "Boss")
    assert attribute(vega.thread(), "data-insert") == "/move go-aggro @Boss"


def test_aid_goes_to_the_one_who_rolled(table, visit, dice):
    table.post("Vega", "/act-under-fire", dice=[3, 3])
    roll = Roll.objects.get()
    rename(table, "Twin", "Vega")
    dice(6, 6)
    visit("Rook").send("roll_change", roll.pk, aid=table.characters["Rook"].persona_id)
    assert last_text().endswith(" @Vega")
    assert Roll.objects.get(pk=roll.pk).total > roll.total


def test_a_draft_that_holds_a_name_still_opens_and_posts(table, visit, dice):
    picked = {"do": "move:go-aggro", "for": "move:go-aggro", "target": ["Dremmer"]}
    member = table.member("Vega")
    save_draft(member, table.scene, text="", persona_id=table.characters["Vega"].persona_id, move=picked)
    vega = visit("Vega")
    assert f'name="m-target" value="{key(table, "Dremmer")}" checked' in vega.thread().text
    vega.compose(pick=get_draft(member, table.scene).move)
    assert last_text() == "/move go-aggro @Dremmer"


def test_a_forged_key_reaches_no_hidden_character(table, visit):
    rename(table, "Twin", "Lurker", hidden=True)
    page = visit("Vega").compose(pick={"do": "harm", "target": key(table, "Twin"), "amount": "2"})
    assert "no longer on offer" in page.text
    assert "Lurker" not in page.text

    forged = ButtonCommand(["/harm", Mention(key(table, "Twin"), "Dremmer"), "2"])
    with pytest.raises(Refusal, match="There is no such character"):
        table.post("Vega", forged.text, button=forged)
    assert harm_of(table, "Twin", "Dremmer") == [0, 0]
    rename(table, "Twin", "Lurker")
    table.post("Vega", forged.text, button=forged)
    assert harm_of(table, "Twin", "Dremmer") == [2, 0]


def test_a_button_speaks_only_for_its_own_line(table):
    rename(table, "Twin", "Dremmer", hidden=True)
    button = ButtonCommand(["/harm", Mention(key(table, "Twin"), "Dremmer"), "2"])
    with pytest.raises(Refusal, match="could be Dremmer or Dremmer"):
        table.post("GM", f"/harm @Dremmer 2\n\n{button.text}", button=button)

    posts.publish(member=table.gm, thread_id=table.scene.pk, text=f"/harm @Rats 0\n\n`{button.text}`", button=button)
    assert harm_of(table, "Twin") == [0]


def test_a_note_with_odd_characters_does_not_part_a_button_from_its_line(table, visit):
    rename(table, "Twin", "Dremmer")
    note = "cafe\u0301\x00 [[d6]]"
    visit("GM").compose(pick={"do": "harm", "target": key(table, "Twin"), "amount": "2", "label": note})
    assert harm_of(table, "Twin") == [2]
    assert Roll.objects.get().label == "café [[d6]]"
