"""Words that say whom they are for, without hiding themselves from anyone else."""

import pytest

from rulebook.errors import Refusal
from threads.models import Post


@pytest.mark.parametrize(
    "text",
    [
        "[spoiler=GM only]PSST[/spoiler]",
        '[spoiler="For the GM’s eyes only!"]PSST[/spoiler]',
        "[spoiler=GM]PSST[/spoiler]",
        "[SPOILER=For Rook]PSST[/SPOILER]",
        "[spoiler=@Rook]PSST[/spoiler]",
        "[spoiler=Rook and Big Dog only]PSST[/spoiler]",
        "[spoiler=Only for Rook]PSST[/spoiler]",
        "[spoiler=Private: Rook]PSST[/spoiler]",
        "PM to Rook: PSST",
        "I nod.\n**PM Rook:** PSST",
        "I nod. ((PM to Rook, Big Dog: PSST))",
        "Whisper to Rook: PSST",
        "Private message for the GM: PSST",
        "GM only: PSST",
        "- For Rook's eyes only: PSST",
        "/roll 2d6 # /w Rook PSST",
        "/roll 2d6 # PM to Rook: PSST",
        "I try [[2d6 # /whisper GM PSST]].",
    ],
)
def test_what_is_addressed_to_someone_but_not_hidden_is_refused(table, text):
    table.seat("Big Dog")
    with pytest.raises(Refusal, match=r"(?i)everyone would read"):
        table.post("Vega", text)
    assert not Post.objects.exists()


@pytest.mark.parametrize(
    "text",
    [
        "[spoiler=Rook's past]SEEN[/spoiler]",
        "[spoiler=Rook]SEEN[/spoiler]",
        "[spoiler=For the curious]SEEN[/spoiler]",
        "[spoiler=For Dremmer]SEEN[/spoiler]",
        "[spoiler=Only a dream]SEEN[/spoiler]",
        "I whisper to Rook: SEEN",
        "Whisper to Rook, and he jumps: SEEN",
        "3 PM to midnight: SEEN",
        "Note to Rook: SEEN",
        "Staff only: SEEN",
        "Only Rook: SEEN",
        "`PM to Rook:` SEEN",
        "SEEN\n/roll 2d6 # coffee /w milk, w/ Rook",
    ],
)
def test_prose_that_resembles_it_is_published(table, visit, text):
    table.post("Vega", text, dice=[3, 4] if "/roll" in text else [])
    assert "SEEN" in visit("Rook").thread().text


@pytest.mark.parametrize("heading", ["Rook and Vega only", "Private Rook", "For Rook only"])
def test_a_heading_that_is_meant_for_everyone_is_published_as_its_refusal_advises(table, visit, heading):
    with pytest.raises(Refusal, match="dash"):
        table.post("Vega", f"{heading}: SEEN")
    table.post("Vega", f"{heading} - SEEN")
    assert f"{heading} - SEEN" in visit("Rook").thread().text


def test_a_whisper_in_the_pickers_note_is_refused(table, visit):
    response = visit("Vega").compose("I run.", pick={"do": "move:act-under-fire", "label": "/w Rook PSST"})
    assert response.status_code == 422
    assert not Post.objects.exists()
