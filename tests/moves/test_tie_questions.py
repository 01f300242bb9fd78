"""A playbook's questions, asked of the table."""

import pytest

from archives.importer import import_archive
from campaigns.events import acting
from campaigns.models import Role
from characters.ledger import Roster
from moves import undo
from moves.game import Game
from moves.models import Prompt
from play import answers, members, personas
from play.characters import create_character
from rulebook.engine.tie_questions import open_questions
from rulebook.errors import Refusal
from rulebook.fields import describe_entry
from rulebook.format.validation import shaped
from rulebook.format.yaml_text import read_yaml
from rulebook.sections import ANSWERS, entries_of
from tests.support.archives import archive_of, saved
from tests.support.mail import Postbox, clock  # noqa: F401
from tests.support.making import HARBOUR, HARBOUR_YAML, switch_to

ROCKS, TIDES, FARE = 1, 2, 3


@pytest.fixture
def table(make_table):
    return make_table(HARBOUR, cast={})


@pytest.fixture
def postbox(table, settings):
    settings.REPLY_ADDRESS = "play@example.com"
    return Postbox(table)


def join(table, name, playbook="pilot", **more):
    member = table.seat(name, Role.PLAYER)
    table.characters[name] = create_character(member=member, name=name, playbook=playbook, **more)


@pytest.fixture
def three(table):
    for name in ("Oda", "Tarn", "Vega"):
        join(table, name)
    return table


def asked(table, who, by):
    """The prompt in which `by` asks `who`, if there is one."""
    found = [view for view in table.prompts(who) if view.options and view.text.startswith(by)]
    assert len(found) <= 1
    return found[0] if found else None


def on_offer(table, who, by):
    prompt = asked(table, who, by)
    return [option.number for option in prompt.options] if prompt else []


def claim(table, who, by, number, text=""):
    return table.answer(who, asked(table, who, by), picks=[number], text=text)


def hx(table, who, other):
    return table.sheet(who).number(f"hx.{table.sheet(other).key}")


def lines(table, who, section=ANSWERS):
    names = {character.key: name for name, character in table.characters.items()}
    entries = entries_of(table.sheet(who), section).values()
    return [(describe_entry(entry.dump(), names.get), entry.about) for entry in entries]


def test_each_player_has_one_prompt_for_each_of_the_others_and_owes_nothing(three):
    assert [on_offer(three, "Vega", by) for by in ("Oda", "Tarn")] == [[1, 2, 3], [1, 2, 3]]
    assert [len(three.prompts(who)) for who in ("Oda", "Tarn", "Vega", "GM")] == [2, 2, 2, 0]
    assert not Prompt.objects.filter(optional=False).exists()
    assert (hx(three, "Oda", "Vega"), hx(three, "Vega", "Oda")) == (1, 1)


def test_an_answer_changes_both_ties_is_kept_on_both_sheets_and_closes_for_the_others(three):
    claim(three, "Tarn", "Oda", ROCKS, "I still have the scars.")
    assert (hx(three, "Oda", "Tarn"), hx(three, "Tarn", "Oda")) == (2, 0)
    line = "Oda asked, “Which of you did I leave on the rocks?” Tarn: “I still have the scars.”"
    assert lines(three, "Oda") == [(line, three.sheet("Tarn").key)]
    assert lines(three, "Tarn") == [(line, three.sheet("Oda").key)]
    assert (on_offer(three, "Vega", "Oda"), on_offer(three, "Tarn", "Oda")) == ([TIDES, FARE], [])
    told = three.prompts("Oda")[-1]
    assert ("I still have the scars." in told.text, "Still open:\n• Which of you taught" in told.text) == (True, True)
    three.answer("Oda", told)
    assert len(three.prompts("Oda")) == 2


def test_a_tie_stops_at_its_most_and_marks_no_xp(three):
    claim(three, "Tarn", "Oda", TIDES)
    assert (hx(three, "Oda", "Tarn"), three.sheet("Oda").number("xp")) == (3, 0)


def test_a_question_can_write_an_entry_in_place_of_a_number(three):
    claim(three, "Tarn", "Oda", FARE, "Twice.")
    assert [about for _, about in lines(three, "Oda", HARBOUR.section["debts"])] == [three.sheet("Tarn").key]
    assert (lines(three, "Tarn", HARBOUR.section["debts"]), len(lines(three, "Tarn"))) == ([], 1)
    assert hx(three, "Oda", "Tarn") == 1


def test_someone_who_joins_later_is_asked_what_is_still_open_until_nothing_is(three):
    claim(three, "Tarn", "Oda", ROCKS)
    join(three, "Wren")
    join(three, "Yew")
    assert on_offer(three, "Wren", "Oda") == [TIDES, FARE]
    claim(three, "Wren", "Oda", FARE)
    claim(three, "Vega", "Oda", TIDES)
    join(three, "Zed")
    assert (asked(three, "Yew", "Oda"), asked(three, "Zed", "Oda")) == (None, None)


@pytest.mark.parametrize("number", [ROCKS, FARE])
def test_of_two_who_say_thats_me_the_second_is_told_and_keeps_their_words(three, visit, number):
    vega = visit("Vega").open("prompt_answer", asked(three, "Vega", "Oda").id)
    claim(three, "Tarn", "Oda", number)
    vega.press("That’s me", {"pick": number, "text": "It was a cold night."})
    assert ("Someone else has answered" in vega.text, "It was a cold night." in vega.text) == (True, True)
    vega.press("That’s me", {"pick": TIDES})
    assert "It was a cold night." in lines(three, "Vega")[0][0]


def test_answering_twice_counts_once(three):
    prompt = asked(three, "Tarn", "Oda")
    three.answer("Tarn", prompt, picks=[ROCKS])
    with pytest.raises(Refusal, match="already been answered"):
        three.answer("Tarn", prompt, picks=[ROCKS])
    assert (hx(three, "Oda", "Tarn"), len(lines(three, "Oda"))) == (2, 1)


@pytest.mark.parametrize(
    ("reply", "says"),
    [
        ({"text": "Not me."}, "Choose the question"),
        ({"text": "1 and 2"}, "Answer one question"),
        ({"picks": [1, 2]}, "Choose 1"),
        ({"picks": [9]}, "no option 9"),
        ({"picks": [1], "text": "x" * 501}, "500 characters"),
    ],
)
def test_an_unclear_answer_changes_nothing(three, reply, says):
    with pytest.raises(Refusal, match=says):
        three.answer("Tarn", asked(three, "Tarn", "Oda"), **reply)
    assert list(open_questions(three.sheet("Oda"))) == [1, 2, 3]


def test_passing_leaves_the_questions_to_the_others(three):
    answers.pass_prompt(member=three.member("Tarn"), prompt_id=asked(three, "Tarn", "Oda").id)
    claim(three, "Vega", "Oda", ROCKS)
    assert (asked(three, "Tarn", "Oda"), list(open_questions(three.sheet("Oda")))) == (None, [TIDES, FARE])


def test_an_answer_in_a_post_must_say_that_it_is_for_ties(three):
    with pytest.raises(Refusal, match="You owe no answer"):
        three.post("Vega", "/answer 1")
    three.post("Vega", "/answer for=ties @Tarn 2 Every morning.")
    assert lines(three, "Tarn")[0][0].endswith("tides?” Vega: “Every morning.”")


def test_an_undone_answer_opens_the_question_again_for_all(three):
    join(three, "Wren")
    join(three, "Yew")
    first = claim(three, "Tarn", "Oda", ROCKS)
    claim(three, "Vega", "Oda", TIDES)
    last = claim(three, "Wren", "Oda", FARE)
    gm = three.gm
    for prompt, numbers in ((last, [FARE]), (first, [ROCKS, FARE])):
        with acting(gm):
            undo.void(Game(gm), undo.with_consequences([prompt.closed_by]), "Undone")
        assert on_offer(three, "Yew", "Oda") == numbers
    assert on_offer(three, "Tarn", "Oda") == [ROCKS, FARE]
    assert (hx(three, "Oda", "Tarn"), hx(three, "Tarn", "Oda"), lines(three, "Tarn")) == (1, 1, [])


@pytest.mark.parametrize("how", ["retires", "leaves", "dies"])
def test_the_questions_go_with_their_asker(three, how):
    if how == "retires":
        personas.retire(member=three.member("Oda"), character_id=three.characters["Oda"].pk, retired=True)
    elif how == "leaves":
        members.leave(member=three.member("Oda"))
    else:
        three.post("GM", "/set @Oda dead=yes")
    join(three, "Wren")
    assert (asked(three, "Tarn", "Oda"), asked(three, "Wren", "Oda"), three.prompts("GM")) == (None, None, [])
    assert asked(three, "Tarn", "Vega")


def test_a_playbook_without_questions_is_asked_for_numbers(table):
    join(table, "Oda")
    join(table, "Quill", "clerk")
    assert [(view.number, view.optional) for view in table.prompts("Quill")] == [((-2, 3), False), (None, True)]
    assert table.prompts("Oda") == []


def test_a_character_who_moves_in_asks_nothing_then_or_later(table):
    join(table, "Oda", opening=True)
    join(table, "Tarn")
    assert (asked(table, "Tarn", "Oda"), on_offer(table, "Oda", "Tarn")) == (None, [1, 2, 3])


def test_open_questions_outlast_a_switch_to_rules_without_the_tie(three):
    without_ties = "\n".join(line for line in HARBOUR_YAML.splitlines() if not line.lstrip().startswith("ties:"))
    # Its questions still have their numbers, as only a pack that was stored earlier can.
    switch_to(three, shaped(read_yaml(without_ties)[0]))
    assert "Hx" not in asked(three, "Tarn", "Oda").options[0].text
    claim(three, "Tarn", "Oda", ROCKS)
    assert (len(lines(three, "Oda")), three.sheet("Oda").under("hx")) == (1, {})


def test_open_questions_can_be_answered_after_an_export_and_import(three, tmp_path):
    claim(three, "Tarn", "Oda", ROCKS)
    gm = import_archive(user=three.user("GM"), path=saved(tmp_path, archive_of(three.gm)))
    oda = gm.campaign.characters.get(persona__name="Oda")
    prompt = gm.campaign.prompts.get(character__persona__name="Vega", offer__about=oda.key)
    answers.answer_prompt(member=gm, prompt_id=prompt.pk, picks=[TIDES])
    sheet = Roster(gm.campaign).sheets()[oda.key]
    assert (list(open_questions(sheet)), len(entries_of(sheet, ANSWERS))) == ([FARE], 2)


def test_home_the_campaign_and_the_sheet_show_them_without_calling_them_owed(three, visit):
    vega = visit("Vega")
    for page in (["inbox"], ["campaign"], ["sheet", "Vega"]):
        assert vega.read(*page).count("asks the table") >= 2
    assert "You owe nothing" in vega.read("inbox")
    claim(three, "Tarn", "Oda", ROCKS)
    still_open = visit("Oda").read("sheet", "Oda").partition("Still to be answered")[2]
    assert still_open.startswith(" Which of you taught me the tides? Which of you owes me a fare?")
    assert "asks the table" not in visit("GM").read("dashboard")


@pytest.mark.parametrize(
    "reply", ["2 Every morning.", "2\nEvery morning.", "/choose 2\nEvery morning.", "#2: Every morning."]
)
def test_one_mail_asks_and_a_reply_answers(table, postbox, reply):
    join(table, "Oda")
    join(table, "Tarn")
    sent = postbox.tick()
    # Tarn has just been shown Oda's questions, on the site.
    assert {who: len(mails) for who, mails in sent.items()} == {"Oda": 1}
    assert "2. Which of you taught me the tides?" in sent["Oda"][0].body
    postbox.reply(sent["Oda"][0], reply)
    assert lines(table, "Tarn")[0][0].endswith("tides?” Oda: “Every morning.”")
    assert "Every morning." in postbox.one_for("Tarn").body


def test_nobody_is_mailed_again_as_questions_go_or_days_pass(three, postbox, clock):  # noqa: F811
    claim(three, "Vega", "Tarn", ROCKS)
    assert list(postbox.tick()) == ["Tarn"]
    clock.forward(days=30)
    assert not [mail for mails in postbox.tick().values() for mail in mails if "asks the table" in mail.body]


def test_a_daily_digest_has_the_new_questions(table, postbox, clock):  # noqa: F811
    join(table, "Oda")
    postbox.choose("Oda", "digest", hour=0)
    postbox.tick()
    join(table, "Tarn")
    clock.forward(days=1)
    assert "Tarn asks the table" in postbox.one_for("Oda").body
