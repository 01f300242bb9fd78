"""A card says each question once, whether this version stored it or the first release did."""

import json
from pathlib import Path

import pytest

from accounts.models import User
from archives.importer import import_archive
from campaigns.models import Persona
from moves.access import prompts_of, visible_rolls
from moves.cards import card_views
from moves.models import Roll
from play import answers
from tests.support.archives import archive_of, saved

# The first release played and exported this campaign. questions.json is how it read the cards to the GM.
RELEASED = Path(__file__).parent / "released"
WAY_OUT = "How do I best get out, in or past?"


@pytest.fixture
def heir(db):
    return User.objects.create_user("heir@example.com", name="Heir")


def cards_as_read(gm):
    cards = card_views(gm, list(visible_rolls(gm).order_by("pk")))
    return [
        {
            "sentence": card.sentence,
            "lines": [line.text for line in card.lines],
            "prompts": [prompt.text for prompt in card.prompts],
        }
        for card in cards
    ]


def times_said(question, gm):
    return json.dumps(cards_as_read(gm)).count(question)


def test_the_releases_cards_read_as_they_did(heir):
    gm = import_archive(heir, RELEASED / "questions.postapoc.zip")
    assert not any("question" in line for roll in Roll.objects.all() for line in roll.lines)
    assert cards_as_read(gm) == json.loads((RELEASED / "questions.json").read_text())


def test_a_question_that_the_release_left_open_is_said_once_when_answered(heir):
    gm = import_archive(heir, RELEASED / "questions.postapoc.zip")
    question = "Which of my enemies is the most dangerous?"
    (prompt,) = [prompt for prompt in prompts_of([gm]) if question in prompt.offer["text"]["full"]]
    answers.answer_prompt(member=gm, prompt_id=prompt.pk, text="Dremmer.")
    assert f"{question} — Dremmer." in cards_as_read(gm)[0]["lines"]
    assert times_said(question, gm) == 1


@pytest.mark.parametrize("name", ["Vega", "Unit 7: Vega", "She who asks: Vega"])
def test_a_question_is_said_once_whatever_the_asker_is_called(table, name):
    Persona.objects.filter(name="Vega").update(name=name)
    table.post("Vega", "/read-a-sitch prefer=1", dice=[4, 3])
    assert times_said(WAY_OUT, table.gm) == 1
    table.answer("GM", text="The drain.")
    assert times_said(WAY_OUT, table.gm) == 1


def test_a_dismissed_question_stays_on_the_card(table):
    table.post("Vega", "/read-a-sitch prefer=1", dice=[4, 3])
    answers.dismiss_prompt(member=table.gm, prompt_id=table.prompts("GM")[0].id)
    assert f"Vega asks: {WAY_OUT}" in cards_as_read(table.gm)[0]["lines"]


def test_the_desk_says_a_question_once(table, visit):
    table.post("Vega", "/read-a-sitch prefer=1", dice=[4, 3])
    assert visit("GM").read("dashboard").count(WAY_OUT) == 1


def test_questions_survive_export_and_import(table, heir, tmp_path):
    # The wording alone would not match this asker's question to its prompt.
    Persona.objects.filter(name="Vega").update(name="Unit 7: Vega")
    table.post("Vega", "/read-a-sitch prefer=1,2,3", dice=[6, 6])
    table.answer("GM", text="The drain.")
    gm = import_archive(heir, saved(tmp_path, archive_of(table.gm)))
    assert cards_as_read(gm) == cards_as_read(table.gm)
    assert [times_said(question, gm) for question in (WAY_OUT, "most dangerous")] == [1, 1]
