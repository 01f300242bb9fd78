import pytest

from campaigns.models import Role
from moves.card_text import card_lines
from play.deletion import delete_user
from play.threads import edit_post
from threads.access import access_post
from threads.history import history
from threads.search import search


@pytest.mark.parametrize("name", ["Ben", "Ben O'Hara & Co", "Ben (he/him)"])
def test_a_deleted_accounts_name_leaves_emotes_labels_history_and_search(group, name):
    group.rook.name = name
    group.rook.save()
    emote = group.post("/me waves.", group.rook)
    edit_post(member=group.rook, post_id=emote.pk, text="/me's hand shakes.")
    tags = f'[private="{name}", Big Dog]a[/private] [note="{name}"]b[/note]'
    secrets = group.post(f"Look. {tags}")
    edit_post(member=group.vega, post_id=secrets.pk, text=f"See. {tags}")
    assert len(search(group.gm, "Ben").hits) == 2
    delete_user(group.rook.user)
    for reader in (group.gm, group.dog):
        for post in (emote, secrets):
            (earlier,) = history(reader, access_post(reader, post.pk))
            for html in (earlier.html, group.html(reader, post)):
                assert "Ben" not in html
                assert "Former member" in html
    assert "Former member and Big Dog" in group.text(group.gm, secrets)
    assert search(group.gm, "Ben").hits == []


def test_what_was_typed_and_what_means_someone_else_stay(group):
    group.persona("Ben", owner=group.dog)
    group.persona("Bennet", owner=group.rook)
    posts = [
        group.post("/me nods to Ben.", group.rook, speaker="Bennet"),
        group.post("/me waves.", group.dog, speaker="Ben"),
        group.post("[note=Ben]a[/note]"),
    ]
    before = [group.html(group.gm, post) for post in posts]
    delete_user(group.rook.user)
    assert [group.html(group.gm, post) for post in posts] == before


@pytest.mark.parametrize("command", ["/away 2 weeks", "/pass"])
def test_a_deleted_accounts_name_leaves_its_cards(table, command):
    table.seat("Ben", Role.PLAYER)
    post = table.post("Ben", command)
    delete_user(table.user("Ben"))
    for who in ("GM", "Vega"):
        (card,) = table.cards(who, post)
        assert "Former member" in str(card_lines(card))
        assert "Ben" not in str(card_lines(card))
