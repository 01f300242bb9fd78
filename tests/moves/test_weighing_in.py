from moves.models import Roll


def press(table, visit, roll, side):
    return visit("Rook").send("roll_change", roll.pk, htmx=True, **{side: table.characters["Rook"].persona_id})


def test_aid_can_be_given_again_after_it_was_voided(table, visit, dice):
    post = table.post("Vega", "/act-under-fire", dice=[3, 3])
    dice(4, 4, 4, 4)
    press(table, visit, post.rolls.get(), "aid")
    table.post("GM", "[private=Rook]\n/undo\n[/private]")
    assert table.cards("Vega", post)[0].total == "6"
    press(table, visit, post.rolls.get(), "aid")
    assert table.cards("Vega", post)[0].total == "7"


def test_interfere_goes_from_the_card_once_tried_and_says_so_if_pressed(table, visit, dice):
    post = table.post("Vega", "/act-under-fire", dice=[4, 4])
    assert 'name="interfere"' in visit("Rook").thread().text
    dice(1, 1)
    press(table, visit, post.rolls.get(), "interfere")
    assert 'name="interfere"' not in visit("Rook").thread().text
    assert "already rolled to interfere" in press(table, visit, post.rolls.get(), "interfere").text
    assert Roll.objects.count() == 2
    assert table.cards("Vega", post)[0].tries == ()
