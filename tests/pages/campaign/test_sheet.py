import pytest

from characters.ledger import replayed
from play import sheets
from rulebook.format.pack_files import builtin_ids, builtin_pack


def key_of(table, name):
    return table.characters[name].key


def test_a_step_counts_from_the_stored_number_and_shows_in_the_ledger(table, visit):
    page = visit("Vega").open("sheet", "Vega")
    table.post("GM", "/set @Vega barter=7")
    page.press("Barter: one less")
    assert table.sheet("Vega").number("barter") == 6
    assert "Barter 7 → 6" in page.open("ledger", "Vega").text


def test_stepping_a_tie_past_its_end_rolls_it_over(table, visit):
    page = visit("Vega").open("sheet", "Vega")
    for _ in range(4):
        page.press("Hx with Rook: one more")
    sheet = table.sheet("Vega")
    assert (sheet.number(f"hx.{key_of(table, 'Rook')}"), sheet.number("xp")) == (1, 1)


def test_a_correction_from_an_old_page_changes_only_what_was_typed(table, visit):
    page = visit("Vega").open("sheet", "Vega")
    table.post("GM", "/set @Vega harm=2")
    page.press("Save", {"stats.hard": -1}, panel="correct")
    sheet = table.sheet("Vega")
    assert (sheet.number("stats.hard"), sheet.number("harm")) == (-1, 2)


def test_a_number_out_of_range_is_explained_beside_its_field_and_nothing_is_saved(table, visit):
    page = visit("Vega").open("sheet", "Vega").press("Save", {"barter": 9, "harm": 7}, panel="correct")
    assert page.status == 422
    assert 'id="correct-harm_error" role="alert">Harm goes from 0 to 6' in page.text
    assert table.sheet("Vega").number("barter") == 3
    page.press("Save", {"harm": 1}, panel="correct")
    assert table.sheet("Vega").number("barter") == 9


@pytest.mark.parametrize(("opening", "prompts"), [([], 1), ("on", 0)])
def test_xp_typed_as_an_opening_number_earns_nothing(table, visit, opening, prompts):
    visit("GM").open("sheet", "Vega").press("Save", {"xp": 6, "moving-in": opening}, panel="correct")
    assert (table.sheet("Vega").number("xp"), len(table.prompts("Vega"))) == (6, prompts)


@pytest.mark.parametrize("pack_id", builtin_ids())
def test_saving_any_form_untouched_changes_nothing(make_table, visit, pack_id):
    cast = {"Vega": {"gear": {"axe": {"harm": 2}}}} | {kind: {"kind": kind} for kind in builtin_pack(pack_id).kinds[1:]}
    table = make_table(pack=pack_id, cast=cast)
    page = visit("GM", table)
    for name, character in table.characters.items():
        sheets.edit_sheet(member=table.gm, character_id=character.pk, edits={"text.notes": "One.\nTwo."})
        before = character.changes.count()
        page.open("sheet", name)
        for panel in ("correct", "describe", "write"):
            assert page.press("Save", panel=panel).status == 200
        assert character.changes.count() == before


def test_gear_is_added_changed_emptied_reloaded_and_removed(table, visit):
    page = visit("Vega").open("sheet", "Vega")
    page.press("Save", {"name": "Nail gun", "rating": "2", "tags": "ap, loud"}, panel="new-item")
    assert "Armor does nothing against it." in page.text
    page.press("Save", {"name": "Rivet gun"}, panel="item-nail-gun").press("Use by default").press("Mark empty")
    assert [(item.name, item.harm, item.tags, item.empty) for item in table.sheet("Vega").gear()] == [
        ("Rivet gun", 2, ["ap", "loud"], True),
        ("shotgun", 3, [], False),
    ]
    assert not page.press("Reload Rivet gun").text.count("Empty</span>")
    page.press("Remove")
    assert [item.name for item in table.sheet("Vega").gear()] == ["shotgun"]
    character = table.campaign.characters.get(key=key_of(table, "Vega"))
    assert replayed(character) == character.fields


def test_spells_are_added_renamed_and_removed(make_table, visit):
    table = make_table(pack="delvers", cast={"Vega": {}})
    page = visit("Vega", table).open("sheet", "Vega")
    page.press("Save", {"name": "Spark", "grade": 1, "damage": "2d4"}, panel="new-spell")
    page.press("Save", {"name": "Blaze"}, panel="spell-spark")
    (spell,) = table.sheet("Vega").under("spell").values()
    assert (spell["name"], spell["grade"], spell["damage"]) == ("Blaze", 1, "2d4")
    page.press("Remove")
    assert not table.sheet("Vega").under("spell")


def test_conditions_moves_and_highlights_are_set_on_the_sheet(table, visit):
    move = next(move for move in builtin_pack("wasteland").moves if not move.basic)
    page = visit("Vega").open("sheet", "Vega").press("Stunned").press("Add", {"move": move.id}, panel="new-move")
    page.press("Save", {"highlighted": ["hot", "weird"]}, panel="describe")
    sheet = table.sheet("Vega")
    assert (sheet.has("stunned"), list(sheet.under("move"))) == (True, [move.id])
    assert sheet.fields["highlighted"] == ["hot", "weird"]
    page.press("Stunned")
    assert not table.sheet("Vega").has("stunned")


def test_the_gm_gives_a_gang_its_leader_and_a_vehicle_its_driver(make_table, visit):
    table = make_table(cast={"Vega": {}, "Dogs": {"kind": "gang"}, "Rig": {"kind": "vehicle", "speed": 2}})
    page = visit("GM", table).open("sheet", "Dogs")
    page.press("Save", {"size": "large", "leader": "weak", "led_by": f"#{key_of(table, 'Vega')}"}, panel="describe")
    page.open("sheet", "Vega").press("Save", {"vehicle": f"#{key_of(table, 'Rig')}"}, panel="describe")
    cast = visit("Vega", table).open("cast").text.lower()
    assert all(words in cast for words in ("size: large", "led by: vega", "drives: rig", "speed 2"))


def test_the_gm_harms_and_heals_through_the_rules(table, visit):
    page = visit("GM").open("sheet", "Dremmer").press("Apply", {"amount": 3}, panel="suffer")
    assert table.sheet("Dremmer").number("harm") == 2
    page.press("Heal", {"amount": 1}, panel="heal").open("cast").press("Harm: one less")
    assert (table.sheet("Dremmer").number("harm"), page.address.endswith("/cast/")) == (0, True)


def test_hold_is_spent_once_however_often_the_form_is_sent(table, visit):
    table.post("Vega", "/read-a-person @Dremmer", dice=[6, 6])
    page = visit("Vega").open("sheet", "Vega").unfold()
    first = page.response
    for _ in range(2):
        page.response = first
        page.press("Spend 1 hold", {"number": 2})
    assert [held.amount for held in table.sheet("Vega").holds().values()] == [2]
    assert [prompt.kind for prompt in table.prompts("GM")] == ["question"]


def test_a_spend_names_its_ally(table, visit):
    table.post("Vega", "/keep-an-eye-out", dice=[6, 6])
    page = visit("Vega").open("sheet", "Vega").press("Spend 1 hold", {"number": 2})
    assert page.status == 422
    page.press("Spend 1 hold", {"ally": key_of(table, "Rook")})
    assert len(table.sheet("Rook").modifiers()) == 1


def test_holds_bonuses_and_notes_are_for_the_player_and_the_gm_who_can_clear_them(table, visit):
    table.post("Vega", "/read-a-person @Dremmer", dice=[6, 6])
    page = visit("Vega").open("sheet", "Vega").press("Add", {"label": "high ground"}, panel="bonus")
    page.press("Save", {"text.notes": "owes me fuel"}, panel="write")
    for who, sees in (("GM", True), ("Rook", False)):
        text = visit(who).open("sheet", "Vega").text.lower()
        assert [words in text for words in ("high ground", "owes me fuel", "read a person", '<form id="press')] == [
            sees
        ] * 4
    visit("GM").open("cast").press("Clear Vega’s holds and bonuses")
    assert not (table.sheet("Vega").holds() or table.sheet("Vega").modifiers())


@pytest.mark.parametrize(
    "sent",
    [
        {},
        {"panel": "gone"},
        {"more": "text.notes"},
        {"more": "hx.#nobody"},
        {"on": "\0"},
        {"reload": "nothing"},
        {"less": "harm"},
        {"panel": "correct", "xp": "9" * 400},
        {"panel": "new-item", "name": "x", "rating": "(" * 40},
    ],
)
def test_a_stale_or_mangled_form_gets_a_message_and_changes_nothing(table, visit, sent):
    page = visit("Vega").open("sheet", "Vega")
    before = table.sheet("Vega").fields
    assert 'role="alert">' in page.post(page.address, **sent).text
    assert table.sheet("Vega").fields == before


@pytest.mark.parametrize(
    ("pack", "hurt", "drawn"),
    [
        ("wasteland", {"harm": 4}, ['aria-label="Harm: 4 of 6"', "10 o’clock"]),
        (
            "city-shadows",
            {"harm": 2},
            ['<dt dir="auto">4+ harm', ': 1 of 1"', ': 1 of 2"'],
        ),
        ("vault-hunters", {"health": [5, 20], "shield": [4, 8]}, ['width="25%"', 'width="50%"']),
    ],
)
def test_harm_is_drawn_by_the_packs_model(make_table, visit, pack, hurt, drawn):
    text = visit("Vega", make_table(pack=pack, cast={"Vega": hurt})).open("sheet", "Vega").text
    assert [piece for piece in drawn if piece not in text] == []
