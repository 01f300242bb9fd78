import pytest

from campaigns import audiences
from campaigns.access import door
from campaigns.models import Event
from moves.models import Prompt, Roll, RollKind
from play import replies, rolls
from rulebook.errors import Refusal


def reply_in_private(table, call, key):
    vega = table.member("Vega")
    return replies.post_reply(
        member=vega,
        thread_id=table.scene.pk,
        text="/choose 1",
        key=key,
        persona_id=table.characters["Vega"].persona_id,
        audience=audiences.of_seats([vega.seat]),
        prompt=Prompt.objects.get(pk=call.id),
        revision=call.revision,
    )


def test_a_call_answered_in_private_is_rolled_once(table):
    table.post("GM", "/call @Vega act-under-fire")
    (call,) = table.prompts("Vega")
    post = reply_in_private(table, call, "first")
    with pytest.raises(Refusal, match="already been answered"):
        reply_in_private(table, call, "second")
    with pytest.raises(Refusal, match="already been answered"):
        table.answer("Vega", call, picks=[1])
    assert Roll.objects.filter(kind=RollKind.MOVE).count() == 1
    assert table.cards("Rook", post) == []


def test_a_call_stands_again_when_its_secret_roll_is_voided(table):
    table.post("GM", "/call @Vega act-under-fire")
    post = table.post("Vega", "[private=GM]\n/act-under-fire\n[/private]", dice=[6, 6])
    assert table.prompts("Vega") == []
    rolls.void(member=table.gm, roll_id=post.rolls.get().pk, reason="Wrong move")
    assert [prompt.kind for prompt in table.prompts("Vega")] == ["call"]


def test_an_offer_taken_in_secret_is_used_up_with_no_sign_to_others(table):
    table.post("GM", "/custom +cool Pick the lock | a | b | c")
    seen_by_rook = Event.objects.filter(door(table.member("Rook"), ""), campaign=table.campaign)
    before = seen_by_rook.count()
    reply_in_private(table, table.prompts("Vega")[0], "first")
    assert [prompt for prompt in table.prompts("Vega") if prompt.kind == "call"] == []
    assert seen_by_rook.count() == before


def test_a_calls_button_rolls_again_after_its_roll_was_voided(table):
    table.post("GM", "/call @Vega act-under-fire")
    table.answer("Vega", picks=[1], dice=[6, 6])
    table.post("GM", "/undo")
    table.answer("Vega", picks=[1], dice=[5, 5])
    assert [roll.total for roll in Roll.objects.filter(kind=RollKind.MOVE, event__voided=False)] == [10]
