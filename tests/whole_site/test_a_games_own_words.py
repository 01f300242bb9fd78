"""A pack names its GM, its XP and its groups of moves, and shows nothing that its game is without."""

import io
import re

import pytest

from archives.book.html import write_html
from archives.book.markdown import write_markdown
from campaigns.packs import pack_of
from characters.sheet_views import ledger_for
from moves.card_text import card_lines
from notifications.letters.posts import entries_for
from play import rolls, sheets, threats
from play.pack_versions import save_version
from play.packs import preview_switch, switch_pack
from rulebook.errors import Refusal
from rulebook.format.pack import Pack
from rulebook.format.pack_files import builtin_pack, pack_data
from rulebook.format.validation import PackError, checked
from tests.support.archives import entries
from tests.support.harbour import CAST, HARBOUR
from tests.support.pages import words
from threads.post_views import show_posts

ARMED = {"Oda": {"gear": {"axe": {"harm": 4}}}, "Gull": {"kind": "npc", "armor": 1}}
USUAL = re.compile(r".{0,30}\b(?:GMs?|XP)\b.{0,30}")
LACKING = re.compile(r".{0,30}\b(?:harm|heal|armor|gear|dead|weapon)\b.{0,30}", re.IGNORECASE)


@pytest.fixture
def table(make_table):
    return make_table(pack=HARBOUR, cast=CAST)


@pytest.mark.parametrize("who", ["GM", "Oda"])
def test_no_page_has_the_usual_words_or_what_the_game_is_without(table, visit, who):
    table.gm.campaign.members.filter(role="gm").update(name="Gail")
    table.post("GM", "Fog. [private=GM]A wreck.[/private]\n/call @Bo row")
    table.post("Oda", "/row", dice=[1, 1])
    pages = [["campaign"], ["thread", table.scene.pk], ["cast"], ["rules"], ["members"], ["sessions"], ["notepad"]]
    pages += [["sheet", "Oda"], ["sheet", "Gull"], ["ledger", "Oda"], ["roll_log"], ["thread_new"], ["recap", 1]]
    pages += [["campaign_export"], ["character_edit", "Oda"]]
    if who == "GM":
        pages += [["dashboard"], ["campaign_settings"], ["desk_reply", table.scene.pk]]
    visitor = visit(who)
    found = []
    for page in pages:
        text = words(visitor.open(*page).unfold().response)
        assert visitor.status == 200
        found += [f"{page[0]}: {phrase}" for phrase in USUAL.findall(text) + LACKING.findall(text)]
    picker = words(visitor.compose(route="picker", htmx=True, pick={"do": "roll"}))
    found += USUAL.findall(picker) + LACKING.findall(picker)
    assert not found, "\n".join(found)


def test_nor_has_mail_or_a_download(table):
    table.gm.campaign.members.filter(role="gm").update(name="Gail")
    threats.save_threat(member=table.gm, name="The fog", notes="It listens.")
    post = table.post("Oda", "[private=GM]A wreck.[/private]\n/row", dice=[1, 1])
    (mail,) = entries_for(table.member("Oda"), show_posts(table.member("Oda"), [post]))
    book = io.BytesIO()
    write_markdown(table.gm, book)
    chapters = [content.decode() for name, content in entries(book.getvalue()).items() if name.endswith(".md")]
    page = io.BytesIO()
    write_html(table.gm, page)
    html = re.sub(r"<style.*?</style>|<[^>]+>", " ", page.getvalue().decode(), flags=re.DOTALL)
    for text in (mail.text, " ".join(chapters), html):
        assert ("Private to Umpire" in text, "Salt" in text) == (True, True)
        assert USUAL.findall(text) + LACKING.findall(text) == []


def test_cards_the_ledger_and_refusals_use_the_games_words(table):
    post = table.post("Oda", "/row", dice=[1, 1])
    assert card_lines(table.cards("Bo", post)[0])[-2:] == ["Oda: Salt 0 → 1", "Waiting on the Umpire for a move."]
    assert ledger_for(table.gm, table.characters["Oda"])[0].text == "Salt 0 → 1"
    rolls.void(member=table.gm, roll_id=table.cards("GM", post)[0].id, reason="The GM slipped")
    assert table.cards("Bo", post)[0].void_sentence == "Voided by the Umpire: The GM slipped"
    with pytest.raises(Refusal, match="/undo is for the Umpire"):
        table.post("Oda", "/undo")


@pytest.mark.parametrize(("gm", "xp"), [("GM", "xp"), ("Umpire", "salt"), ("the umpire", "Salt")])
def test_the_usual_words_and_the_games_own_can_both_be_typed(table, visit, gm, xp):
    table.post("Oda", f"[private={gm}]A wreck.[/private]\n/set {xp}=2")
    assert table.sheet("Oda").number("xp") == 2
    assert "Private to Umpire A wreck." in words(visit("GM").thread())
    assert "wreck" not in words(visit("Bo").thread())


@pytest.mark.parametrize(
    ("name", "said"),
    [
        ("MC", "An MC or the MCs, not “GM”"),
        ("Keeper", "A Keeper or the Keepers, not “GM”"),
        ("GM", "A GM or the GMs, not “GM”"),
    ],
)
def test_a_sentence_gets_the_right_article_and_keeps_what_it_quotes(name, said):
    assert Pack(id="game", name="Game", gm={"name": name}).worded("A GM or the GMs, not “GM”") == said


def test_the_packs_groups_head_the_picker_and_the_rules_in_its_order(table, visit):
    picker = visit("Oda").compose(route="picker", htmx=True).text
    assert re.findall(r'data-group="(.*?)"', picker) == [
        "Your own moves",
        "At sea",
        "Ashore",
        "Other moves",
        "Questions",
        "Dice",
    ]
    chapters = visit("Oda").get("rules").context["chapters"]
    listed = [(chapter.title, [entry.title for entry in chapter.entries]) for chapter in chapters[:3]]
    assert listed == [("At sea", ["Row"]), ("Ashore", ["Haggle"]), ("Other moves", ["Wait"])]


def test_the_gms_moves_are_shown_with_a_miss_and_not_otherwise(table, visit):
    def shown():
        pages = [visit("GM").read("dashboard"), visit("GM").read("desk_reply", table.scene.pk)]
        return [("Turn the weather." in page, "Let the tide decide." in page) for page in pages]

    table.post("Oda", "/row", dice=[6, 6])
    assert shown() == [(False, False)] * 2
    table.post("Oda", "/row", dice=[1, 1])
    assert shown() == [(True, True)] * 2


@pytest.mark.parametrize(
    ("command", "thing"),
    [
        ("/harm @Gull 2", "harm"),
        ("/heal @Oda 1", "harm"),
        ("/set harm=1", "harm"),
        ("/set armor=1", "armor"),
        ("/set uses.rope=1", "gear"),
        ("/set dead=yes", "death"),
    ],
)
def test_a_command_for_what_the_game_is_without_is_refused(table, command, thing):
    with pytest.raises(Refusal, match=f"This game has no {thing}"):
        table.post("Oda", command)


def test_gear_cannot_be_added_in_a_game_without_it(table):
    with pytest.raises(Refusal, match="This game has no gear"):
        sheets.save_gear(member=table.gm, character_id=table.characters["Oda"].pk, name="rope")


@pytest.mark.parametrize(
    ("effect", "complaint"),
    [
        ({"do": "harm", "amount": 1}, "uses “harm”"),
        ({"do": "bonus", "alters": "armor", "amount": 1}, "uses “armor”"),
        ({"do": "improve", "numbers": {"companion.armor": 1}}, "uses “armor”"),
        ({"do": "adjust", "field": "armor", "by": 1}, "no number on a sheet “armor”"),
        ({"do": "gear", "gear": {"name": "rope"}}, "uses “gear”"),
        ({"do": "condition", "condition": "dead"}, "no condition “dead”"),
        ({"do": "adjust", "field": "xp", "by": 1}, "no number on a sheet “xp”"),
    ],
)
def test_a_move_that_uses_what_the_game_is_without_is_an_error(effect, complaint):
    data = {"id": "game", "name": "Game", "moves": [{"id": "try", "name": "Try", "outcome": {"effects": [effect]}}]}
    checked(data)
    with pytest.raises(PackError, match=complaint):
        checked(data | {"without": ["harm", "armor", "gear", "death", "xp"]})


@pytest.mark.parametrize("pack_id", ["wasteland", "wasteland-classic", "vault-hunters", "delvers"])
def test_a_switch_to_a_game_without_and_back_loses_nothing(make_table, pack_id):
    table = make_table(pack=pack_id, cast={"Vega": {"armor": 1, "xp": 2, "gear": {"knife": {"harm": 2}}}})
    wound = "health=3" if builtin_pack(pack_id).harm.health else "harm=2"
    table.post("GM", f"/set @Vega {wound}")
    own = table.gm.campaign.pack_version
    kept = {key: value for key, value in pack_data(pack_of(table.gm.campaign)).items() if key in ("stats", "tracks")}
    bare = checked({"id": "bare", "name": "Bare", "without": ["harm", "armor", "gear", "death", "xp"], **kept})
    before = table.sheet("Vega").fields
    for version in (save_version(table.user("GM"), bare), own):
        assert preview_switch(table.gm, version).carried.losses == []
        switch_pack(member=table.gm, version=version)
    assert table.sheet("Vega").fields == before


def test_unseen_armor_and_gear_count_for_nothing(make_table):
    table = make_table(pack=checked({"id": "all", "name": "All", "harm": {"unarmed": 1}}), cast=ARMED)
    bare = checked({"id": "bare", "name": "Bare", "harm": {"unarmed": 1}, "without": ["armor", "gear"]})
    switch_pack(member=table.gm, version=save_version(table.user("GM"), bare))
    table.post("GM", "/harm @Gull by=Oda")
    assert table.sheet("Gull").number("harm") == 1
