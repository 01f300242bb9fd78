"""Writing on a page that holds secrets."""

import random

import pytest

from campaigns.models import Event
from play import personas, world
from rulebook.errors import Refusal
from threads.access import visible_posts
from threads.models import WorldPage
from threads.post_views import show_posts
from threads.world import versions
from threads.world.access import access_page

SECRET = "[private=GM]xyzzy[/private]"


class Page:
    def __init__(self, table, text, name="The mill", by="GM", **more):
        self.table = table
        self.token = world.create_page(member=table.member(by), name=name, text=text, **more).token

    @property
    def row(self):
        return WorldPage.objects.get(token=self.token)

    def text(self, who):
        return world.text_for(self.table.member(who), self.row)

    def write(self, who, text, **more):
        world.write_page(member=self.table.member(who), token=self.token, text=text, **more)

    def html(self, who):
        member = self.table.member(who)
        return "".join(view.html for view in show_posts(member, visible_posts(member).filter(thread=self.row.thread)))

    def history(self, who):
        member = self.table.member(who)
        page = access_page(member, self.token)
        return [version.text for version in versions.versions(member, page, world.document_of(page))]


# As the GM wrote it, with _ for the secret; as a player finds it; as they save it; and as the GM then finds it.
EDITS = [
    ("One.\n\n_\n\nTwo.", "One.\n\nTwo.", "One. More.\n\nTwo.", "One. More.\n\n_\n\nTwo."),
    ("One.\n\n_\n\nTwo.", "One.\n\nTwo.", "Zero.\n\nOne.\nMore.\n\nTwo!", "Zero.\n\nOne.\nMore.\n\n_\n\nTwo!"),
    ("One.\n\n_\n\nTwo.", "One.\n\nTwo.", "Two.\n\nOne.", "Two.\n\nOne.\n\n_"),
    ("One.\n_\n\nTwo.", "One.\n\nTwo.", "Uno.\n\nTwo.", "Uno.\n_\n\nTwo."),
    ("One.\n\n_\nTwo.", "One.\n\nTwo.", "One.\n\nAnd two.", "One.\n\n_\nAnd two."),
    ("_\n\nOne.", "One.", "# One", "_\n\n# One"),
    ("One.\n\n_", "One.", "One.\n\nTwo.", "One.\n\n_\n\nTwo."),
    ("A mill _, old.", "A mill, old.", "A big mill, very old.", "A big mill _, very old."),
    ("A **_** mill.", "A mill.", "A mill. Old.", "A **_** mill. Old."),
    ("- a\n- _\n- b", "- a\n- b", "- a\n- b\n- c", "- a\n- _\n- b\n- c"),
    ("One _ two.\n\nThree.", "One two.\n\nThree.", "Three.", "_\n\nThree."),
    ("_", "", "Mine.", "Mine.\n\n_"),
    ("One.\n\n_\n\nTwo.", "One.\n\nTwo.", "", "_"),
    ("One _ two.", "One two.", "`One two.`", "`One two.`\n\n_"),
    ("One.\n\n_\n\nTwo.", "One.\n\nTwo.", "```\nOne.\n\nTwo.\n```", "```\nOne.\n\nTwo.\n```\n\n_"),
]


def test_a_secret_leaves_no_trace_in_the_editor_and_keeps_its_place(table):
    for number, (written, found, saved, after) in enumerate(EDITS):
        page = Page(table, written.replace("_", SECRET), name=f"Page {number}")
        assert page.text("Vega") == found
        page.write("Vega", saved, base=found)
        assert page.text("GM") == after.replace("_", SECRET)
        assert page.text("Vega") == saved


def test_whatever_a_player_saves_they_get_back_and_the_secrets_stay_secret(table):
    chance = random.Random(1)
    words = ["mill", "old", "**dam**", "the", "\n", "\n\n", "\n- ", "\n# ", "`a b`", ",", "[b]x y[/b]", "\n> "]
    page = Page(table, f"Old {SECRET} mill.\n\n/w Rook plugh\n\n- a\n- [private=Rook]b {SECRET}[/private]\n\nEnd.")
    for _ in range(25):
        text = page.text("Vega").split(" ")
        start = chance.randrange(len(text))
        text[start : start + chance.randrange(3)] = chance.choices(words, k=chance.randrange(4))
        saved = " ".join(text).strip()
        page.write("Vega", saved)
        assert world.preview(member=table.member("Vega"), name="", text=saved) == page.html("Vega")
        page.write("GM", page.text("GM"))
        assert [page.html(who).count("xyzzy") for who in ("GM", "Rook", "Vega")] == [2, 0, 0]
        assert [page.html(who).count("plugh") for who in ("GM", "Rook", "Vega")] == [1, 1, 0]


def test_a_secret_is_not_drawn_into_a_players_own(table):
    page = Page(table, "One [private=Rook]plugh[/private] two.")
    page.write("Vega", "[private=GM]One two.[/private]")
    assert "plugh" in page.html("Rook")
    assert "One" not in page.html("Rook")
    assert "plugh" not in page.html("Vega")


def test_a_secret_outlives_the_one_around_it(table):
    page = Page(table, "Open. [private=Vega, Rook]Ours [note=Rook]plugh[/note] too.[/private]")
    page.write("Vega", "Open.")
    page.write("GM", page.text("GM"))
    assert "plugh" in page.html("Rook")
    assert page.html("Vega") == '<p dir="auto">Open.</p>'


def test_the_gms_new_secret_is_not_read_by_a_player_who_used_the_same_tag(table):
    page = Page(table, "Open.\n\n[private=GM]Mine.[/private]", by="Vega")
    assert "[private=GM, Vega]Mine." in page.text("GM")
    page.write("GM", f"{page.text('GM')}\n\n{SECRET}")
    assert "Mine." in page.html("Vega")
    assert "xyzzy" not in page.html("Vega")


def test_tags_follow_a_rename_and_name_no_hidden_character(table):
    page = Page(table, "[private=Vega, Dremmer]Ours.[/private]")
    personas.hide(member=table.gm, character_id=table.characters["Dremmer"].pk, hidden=True)
    personas.describe(member=table.gm, character_id=table.characters["Vega"].pk, name="Nova", colour="")
    assert page.text("Vega") == "[private=GM, Nova]Ours.[/private]"


def test_the_name_behind_a_links_words_is_kept_but_not_shown_to_those_without_its_page(table):
    Page(table, "Him.", name="The traitor", hidden=True)
    page = Page(table, f"Ask [[The traitor|a stranger]] {SECRET} or [[Rook|him]].")
    assert page.text("Vega") == "Ask a stranger or [[Rook|him]]."
    page.write("Vega", "Do ask a stranger or [[Rook|him]].", base=page.text("Vega"))
    assert page.text("GM") == f"Do ask [[The traitor|a stranger]] {SECRET} or [[Rook|him]]."
    page.write("Vega", "`Do ask a stranger`")
    assert "traitor" not in "".join(page.history("Vega")) + page.html("Vega")


def test_commands_and_dice_do_nothing(table):
    page = Page(table, "There are [[2d6]].\n/roll 2d6\n/gmroll 1d4")
    for _ in range(2):
        page.write("GM", page.text("GM"))
    assert not Event.objects.filter(kind="roll").exists()
    assert "2d6" in page.html("Vega")
    assert "1d4" not in page.html("Vega")
    assert page.text("GM").count("[private") == 1


def test_an_edit_of_secrets_alone_never_happened_for_others(table):
    page = Page(table, "One.", by="Vega")
    page.write("GM", f"One. {SECRET}")
    page.write("GM", "One.\n\n[private=GM]the one[/private]")
    assert page.history("Vega") == ["One."]
    assert len(page.history("GM")) == 3
    assert versions.last_edit(table.member("Vega"), page.row).actor == table.member("Vega")
    assert world.can_delete(table.member("Vega"), page.row)
    page.write("Vega", "One. Two.", base="One.")
    assert page.history("Vega") == ["One. Two.", "One."]
    assert "the one" in page.html("GM")


def test_words_moved_into_a_secret_leave_the_history(table):
    page = Page(table, "A mill.")
    page.write("GM", "A mill. Corliss did it.")
    page.write("GM", "A mill. [private=GM]Corliss did it.[/private]")
    assert "Corliss" not in "".join(page.history("Vega"))
    assert page.history("GM")[1] == "A mill. Corliss did it."


def test_showing_a_page_does_not_show_what_it_said_before(table):
    page = Page(table, "A trap.", hidden=True)
    page.write("GM", "A mill.")
    world.show_page(member=table.gm, token=page.token)
    page.write("Vega", "A nice mill.")
    assert page.history("Vega") == ["A nice mill.", "A mill."]
    assert page.history("GM")[-1] == "A trap."


def test_two_edits_at_once_are_merged_or_both_handed_back(table):
    base = "The mill is old.\n\nIt turns."
    page = Page(table, f"{base} {SECRET}")
    page.write("Rook", base.replace("old", "burnt"), base=base)
    page.write("Vega", base.replace("turns", "creaks").replace("\n", "\r\n"), base=base.replace("\n", "\r\n"))
    assert page.text("GM") == f"The mill is burnt.\n\nIt creaks. {SECRET}"

    with pytest.raises(world.EditedMeanwhile) as clash:
        page.write("Vega", base.replace("old", "new"), base=base)
    assert "is new" in clash.value.text
    assert "is burnt" in clash.value.text
    assert "xyzzy" not in clash.value.text + clash.value.base
    with pytest.raises(Refusal, match="Both versions"):
        page.write("Vega", clash.value.text, base=clash.value.base)


def test_words_written_into_a_secret_are_not_published_by_its_opening_meanwhile(table):
    base = "[private=Vega]\nOne.\nTwo.\nThree.\n[/private]"
    page = Page(table, base)
    page.write("GM", "One.\nTwo.\nThree.", base=base)
    with pytest.raises(world.EditedMeanwhile, match="check them"):
        page.write("Vega", base.replace("Two.", "Two, plugh."), base=base)
    assert "plugh" not in page.html("Rook")
