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


def test_aid_pressed_on_a_public_card_skips_a_later_private_roll(table, visit, dice):
    public = table.post("Vega", "/act-under-fire", dice=[3, 3])
    private = table.post("Vega", "[private=Rook]\n/act-under-fire\n[/private]", dice=[5, 5])
    dice(4, 4)
    press(table, visit, public.rolls.get(), "aid")
    assert [table.cards("Vega", post)[0].total for post in (public, private)] == ["7", "10"]


def test_public_aid_gives_no_sign_of_a_private_roll(table):
    private = table.post("Vega", "[private=Rook]\n/act-under-fire\n[/private]", dice=[3, 3])
    table.post("Rook", "/aid @Vega", dice=[4, 4])
    later = table.post("Vega", "/act-under-fire", dice=[3, 3])
    assert [table.cards("Vega", post)[0].total for post in (private, later)] == ["6", "7"]


def test_aid_that_only_the_gm_sees_lands_on_a_private_roll(table):
    private = table.post("Vega", "[private=Rook]\n/act-under-fire\n[/private]", dice=[3, 3])
    table.post("Rook", "[private=GM]\n/aid @Vega\n[/private]", dice=[4, 4])
    assert table.cards("Vega", private)[0].total == "7"
