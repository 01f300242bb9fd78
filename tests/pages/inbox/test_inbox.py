import pytest

from campaigns.models import JoinRequest, Persona
from notifications.inbox_notes import forget_spent_notes
from notifications.models import InboxNote
from play import members, sessions, threads
from tests.support.table import also_playing
from threads.drafts import save_draft
from threads.models import Draft, LaterPost, ThreadKind


def test_it_lists_what_i_owe_in_every_campaign_oldest_first(table, inbox, count, visit):
    other = also_playing(table, "Vega")
    table.post("Vega", "/read-a-sitch", dice=[4, 3])
    sessions.end_session(member=other.gm)
    table.post("GM", "Well, @Vega?", up_next=[table.characters["Vega"].pk])
    table.post("Rook", "/read-a-person @Dremmer", dice=[1, 1])
    page = inbox("Vega")
    places = [page.index(said) for said in ("What ought I to watch for?", "They know me better", "Vega is up next")]
    assert places == sorted(places)
    assert "Are they being honest?" not in page
    assert "The GM named you" not in page
    before = count("Vega")
    visit("Vega").thread()
    assert visit("Vega").get("inbox_count").json() == {"count": before}


def test_a_name_is_listed_once_until_its_post_is_read(table, inbox, count, visit):
    table.post("Rook", "Over here, @Vega. I said @Vega! ||He is dead.||")
    assert "Rook named you Over here, @Vega. I said @Vega! (spoiler)" in inbox("Vega")
    assert (count("Vega"), count("Rook"), count("GM")) == (1, 0, 0)
    visit("Vega").thread()
    assert count("Vega") == 0
    forget_spent_notes()
    assert not InboxNote.objects.exists()


def test_going_straight_to_the_post_clears_it_and_leaves_the_rest_unread(table, count, visit):
    table.post("Rook", "Earlier.")
    post = table.post("Rook", "@Vega")
    assert count("Vega") == 1
    gm = visit("GM")
    gm.post("view_as", seat=table.member("Vega").seat)
    gm.get("post", post.pk)
    assert count("Vega") == 1
    visit("Vega").get("post", post.pk)
    assert count("Vega") == 0
    assert "2 new" in visit("Vega").read("home")


@pytest.mark.parametrize(
    ("text", "told"),
    [
        ("[private=Vega]Psst.[/private]", {"Vega"}),
        ("[private=GM]What is @Vega hiding?[/private]", {"GM"}),
        ("/gmroll 5", set()),
    ],
)
def test_a_secret_is_for_those_whom_it_is_written_to(table, count, text, told):
    table.post("Rook", f"Hello.\n\n{text}")
    assert {who for who in ("GM", "Vega", "Rook") if count(who)} == told


def test_a_revealed_secret_calls_those_whom_it_names(table, count):
    post = table.post("Rook", "Hello. [private=GM]I sold @Vega out.[/private]")
    assert count("Vega") == 0
    threads.reveal_part(member=table.member("Rook"), post_id=post.pk, number=1)
    assert count("Vega") == 1


def test_a_hidden_speaker_is_not_named(table, inbox):
    Persona.objects.filter(name="Dremmer").update(hidden=True)
    table.post("Dremmer", "@Vega")
    assert "Someone named you" in inbox("Vega")


@pytest.mark.parametrize("how", ["edited out", "deleted", "shut out", "left"])
def test_a_line_goes_with_its_cause(table, count, how):
    rook = table.member("Rook")
    post = table.post("Rook", "Hello, @Vega.")
    threads.edit_post(member=rook, post_id=post.pk, text="Hello again, @Vega.")
    assert count("Vega") == 1
    if how == "edited out":
        threads.edit_post(member=rook, post_id=post.pk, text="Hello.")
    elif how == "deleted":
        threads.delete_post(member=rook, post_id=post.pk)
    elif how == "shut out":
        cast = [table.characters["Rook"].persona_id]
        threads.update_thread(member=table.gm, thread_id=table.scene.pk, cast=cast, limited=True)
    else:
        members.leave(member=table.member("Vega"))
    assert count("Vega") == 0


def test_a_post_in_private_talk_is_for_those_in_it(table, count):
    cast = [table.characters["Vega"].persona_id]
    talk = threads.create_thread(member=table.member("Rook"), title="Us", kind=ThreadKind.TALK, cast=cast, limited=True)
    table.post("Rook", "A word?", thread=talk)
    assert (count("Vega"), count("GM")) == (1, 0)


def test_an_answer_on_my_card_is_listed(table, inbox):
    table.post("Vega", "/read-a-sitch", dice=[4, 3])
    table.answer("Vega", picks=[1])
    table.answer("GM", text="The back door.")
    assert "GM answered on your post Read a Sitch" in inbox("Vega")


def test_clearing_leaves_what_came_later_and_what_is_others(table, count, visit):
    table.post("GM", "@Vega and @Rook")
    assert count("Vega") == 1
    page = visit("Vega").open("inbox")
    table.post("GM", "@Vega again")
    assert count("Vega") == 2
    page.press("Clear all")
    assert (count("Vega"), count("Rook")) == (1, 1)


def test_a_draft_is_listed_but_not_counted_until_it_is_discarded(table, inbox, count, visit):
    for who in ("Vega", "Rook"):
        save_draft(table.member(who), table.scene, text=f"{who} had a thought")
    page = visit("Vega").open("inbox")
    assert "Vega had a thought" in page.text
    assert "Rook had" not in page.text
    assert count("Vega") == 0
    assert "had a thought" not in page.press("Discard").text
    assert "Rook had a thought" in inbox("Rook")


def test_a_request_to_join_is_the_gms_until_it_is_answered(table, inbox, count):
    request = JoinRequest.objects.create(campaign=table.campaign, name="Pia", message="May I?")
    assert "Pia asks for a seat May I?" in inbox("GM")
    assert (count("GM"), count("Vega")) == (1, 0)
    JoinRequest.objects.update(answered_at=request.created_at)
    assert count("GM") == 0


def test_a_scheduled_post_that_was_refused_is_counted_and_says_why(table, inbox, count):
    vega = table.member("Vega")
    Draft.objects.create(member=vega, thread=table.scene, text="I leap.", refusal="The scene is paused.")
    LaterPost.objects.create(member=vega, text="I land.", refusal="The scene is closed.")
    page = inbox("Vega")
    assert "Not posted: The scene is paused. I leap." in page
    assert "Not posted: The scene is closed. I land." in page
    assert (count("Vega"), count("GM")) == (2, 0)


def test_a_whisper_that_is_only_a_command_says_so(table, inbox):
    table.post("Rook", "For all.\n\n[private=Vega]\n/roll 1d6\n[/private]", dice=[3])
    assert "Rook wrote to you privately (a move or a roll)" in inbox("Vega")
