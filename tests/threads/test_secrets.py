import pytest

from play.threads import create_thread, update_thread
from rulebook.errors import Refusal
from threads.models import Post

pytestmark = pytest.mark.usefixtures("compiled_or_not")

TO_ROOK = [
    "Open [private=Rook]PSST[/private] end",
    "Open [PRIVATE = rook ]PSST[/ Private ] end",
    'Open [private="Rook"]PSST[/private]',
    "Open [private=“Rook”]PSST[/private]",
    "Open [private=‘Rook’]PSST[/private]",
    "Open [private\xa0=\xa0@Rook]PSST[/private]",
    "Open ［private＝Ｒook］PSST［／private］",
    "Open 【private=Rook】PSST【/private】",
    "Open\n~~~\n[private=Rook]PSST[/private]",
    "Open\n~~~ Later ~~~\n/w Rook PSST\n\n~~~",
    "Open [private=Ben]PSST[/private]",
    "Open [private=Rook, GM]PSST[/private]",
    "Open [private to Rook]PSST[/private]",
    "Open [Private to Rook: see [b]this[/b] PSST] end",
    "Open [private to Rook and Dremmer:\nfirst\n\nPSST]",
    "Open\r\n\r\n[private=Rook]\r\none\r\n\r\nPSST\r\n[/private]\r\n",
    "Open [private=Rook]one\n\n- two\n- PSST[/private] end",
    "Open\n> quoted [private=Rook]one\n> PSST[/private]",
    "Open\n- item\n- [private=Rook]PSST[/private]",
    "Open [quote][private=Rook]PSST[/private][/quote]",
    "Open\n\n    [private=Rook]PSST[/private]",
    "Open\n```\n[private=Rook]PSST[/private]",
    "Open I don`t know [private=Rook]PSST[/private] it`s fine",
    "Open [link](https://example.com/[private=Rook]PSST[/private])",
    'Open [link](https://example.com "[private=Rook]PSST[/private]")',
    "Open ![[private=Rook]PSST[/private]](https://example.com/a.png)",
    "Open\n\n| a |\n|---|\n| b | [private=Rook]PSST[/private] |",
    "Open [private=Rook, Big Dog]for two [private=Rook]PSST[/private][/private]",
    "Open [note=Rook]PSST[/note]",
    "Open [language=elvish]PSST[/language]",
    "Open [Language Elvish: PSST]",
    "Open\n/w Rook PSST",
    "Open\n  /W @rook: PSST",
    "Open\n/whisper\xa0“Rook” PSST",
    "Open\n/whisper to Rook PSST",
    "/w Rook a long line that mail\nwrapped PSST\n\nOpen",
    "/w Rook, Big Dog is lying PSST\n\nOpen",
    "> /w Rook PSST\n\nOpen",
    "- /w Rook PSST\n- Open",
    "/w Rook one [private=Rook]two\n\nthree[/private] PSST\n\nOpen",
    "Open [private=GM]one[/private]\n/w Rook PSST",
]


def test_each_way_of_writing_a_secret_reaches_its_reader_alone(group):
    for text in TO_ROOK:
        post = group.post(text)
        assert group.readers_of("PSST", post) == {"gm", "vega", "rook"}, text
        assert len(group.readers_of("Open", post)) == 5, text


def test_a_secret_can_name_several_readers(group):
    for text in (
        "[private=Rook,Big Dog]PSST[/private]",
        '[private="Rook" "Big Dog"]PSST[/private]',
        "[private=rook; big]PSST[/private]",
        "/w Rook,Big Dog PSST",
        "/w Rook, Big Dog: PSST",
    ):
        assert group.readers_of("PSST", group.post(text)) == {"gm", "vega", "rook", "dog"}, text


def test_a_secret_for_the_gm_or_an_npc_reaches_no_other_player(group):
    for text in ("[private=GM]PSST[/private]", "/w mc PSST", "[Private to Dremmer: PSST]"):
        assert group.readers_of("PSST", group.post(text)) == {"gm", "vega"}, text


REFUSED = [
    ("[private=Rook]PSST", "never closed"),
    ("[Private to Rook: PSST", "never closed"),
    ("[Private to Rook: hi :] PSST]", "which ]"),
    ("[private=Rook]PSST[/privte]", "never closed"),
    ("[private=Rook]PSST[private]", "never closed"),
    ("[private=Rook]PSST[/note]", "must be closed with [/private]"),
    ("\\[private=Rook\\]PSST\\[/private\\]", "never closed"),
    ("PSST[/private]", "closes nothing"),
    ("[privte=Rook]PSST[/private]", "closes nothing"),
    ("[private=Rook PSST[/private]", "closes nothing"),
    ("[private=]PSST[/private]", "names nobody"),
    ('[private=""]PSST[/private]', "names nobody"),
    ("[language=]PSST[/language]", "names nobody"),
    ("[private=Rok]PSST[/private]", "Did you mean Rook?"),
    ("[private=Rook,Nobody]PSST[/private]", "no character called “Nobody”"),
    ("[language=Elvsh]PSST[/language]", "Did you mean"),
    ("[private=Rook][/private] PSST", "nothing inside"),
    ("[private=Rook]a [private=Big Dog]PSST[/private][/private]", "Move it outside"),
    ("/w", "names nobody"),
    ("/w Rook\n\nPSST", "has no words"),
    ("/w Rok PSST", "Did you mean Rook?"),
    ("I nod. /w Rook PSST", "line of its own"),
    ("/wisper Rook PSST", "To whisper"),
    ("/pm Rook PSST", "To whisper"),
    ("/private Rook PSST", "To whisper"),
    ("- /pm Rook PSST", "To whisper"),
    ("/ w Rook PSST", "To whisper"),
    ("[private=!Rook]PSST[/private]", "leave someone out"),
    ("[Private to GM, -Rook: PSST]", "leave someone out"),
    *(
        (text, "leave someone out")
        for text in (
            *("[private=all but Rook]PSST[/private]", "[Private to everyone except Rook: PSST]", "/w -Rook PSST"),
            *("[private=–Rook]PSST[/private]", "[private=- Rook]PSST[/private]", "[private=! Rook]PSST[/private]"),
            *("[note=GM, not Rook]PSST[/note]", "/w all but Rook PSST", "/w GM,-Rook PSST", "/w GM, -Rook: PSST"),
            *("[private=*-Rook]PSST[/private]", "[private=@!Rook]PSST[/private]", "[private=GM -Rook]PSST[/private]"),
        )
    ),
    *(
        (f"{start} # PSST", "Write /gmroll")
        for start in (
            *("/br 2d6", "/blindroll 2d6", "/sr +hard", "/selfroll d20", "/secret-roll 2d6", "/rollgm 2d6", "!gr 2d6"),
            *("/tower 2d6", "I nod. /gr 2d6", "- /gmr 2d6", "/dmroll [[2d6]]"),
            *("/gr", "/gr lift the purse 2d6", "/gr 2w6", "/gmr hard", "/blindroll stealth", "/rh 2d6"),
        )
    ),
    ("~~~~~~\nLater. [private=Rook]PSST[/private]\n~~~~~~", "scene break"),
    ("~~~later\n/w Rook PSST\n~~~", "scene break"),
    ("I nod. /gmroll 2d6 # PSST", "line of its own"),
    ("/gmrol 2d6 # PSST", "Write /gmroll"),
    *(
        (f"{start} PSST", "To whisper")
        for start in (
            *("\\w Rook", "/wRook", "/whisperRook", "/wh Rook", "//w Rook", "./w Rook", "!pm Rook", "/t Rook"),
            *("/privte Rook", "/secert Rook", "_/w Rook", "((/w Rok", "I nod./w Rook", "I nod. /whisper to Rook"),
        )
    ),
    ("/seize [private=GM]PSST[/private]", "has a secret inside"),
    *(
        (text, "looks like a secret")
        for text in (
            "[privte=Rook]PSST[/privte]",
            "[pirvate=Rook]PSST",
            "[pri\u200bvate=Rook]PSST",
            "[private]PSST",
            "[private Rook]PSST",
            "[private: PSST]",
            "[Privat to Rook: PSST]",
            "[Private for Rook: PSST]",
            "[Private to Rook PSST\nmore",
            "[private=Rook PSST",
            "private=Rook]PSST",
            "(private=Rook)PSST(/private)",
            "<private=Rook>PSST</private>",
            "(Private to Rook: PSST)",
            "[noet=Rook]PSST[/noet]",
            "[langauge=Elvish]PSST",
            "[secret=Rook]PSST[/secret]",
            "[whisper=Rook]PSST",
            "[gm]PSST[/gm]",
            *("[private_to=Rook]PSST", "[privateRook]PSST", "[**private**=Rook]PSST", "[private Rook PSST]"),
            *("[Private too Rook: PSST]", "[Privat for Rok: PSST]", "[Private Rok]PSST", "Private to Rook: PSST"),
            *("[prvt=Rook]PSST[/prvt]", "[not=Rook]PSST[/not]", "[whsiper=Rook]PSST", "[secert=Rook]PSST"),
            *("[note]PSST", "[language]PSST", "[language: Elvish] PSST", "[langauge Elvish: PSST]"),
            *("[Elvish]PSST[/Elvish]", "[for GM only] PSST"),
        )
    ),
]


def test_a_broken_secret_refuses_the_post_and_says_why(group):
    for text, reason in REFUSED:
        with pytest.raises(Refusal) as refused:
            group.post(text)
            pytest.fail(f"Published: {text}")
        assert reason in refused.value.message, text
        assert refused.value.field == "text"
    assert not Post.objects.exists()


def test_prose_that_only_resembles_a_secret_is_published(group):
    for text in (
        "[Private Jones salutes] SEEN",
        "[Note: away on Friday] SEEN",
        "[pirate] SEEN",
        "[vote=yes] SEEN",
        "[language barrier] SEEN",
        "[private](https://example.com) SEEN",
        "coffee /w milk SEEN",
        "/etc/hosts SEEN",
        "/wave SEEN",
        "/me waves to Rook, w/ Big Dog and/or Vega. What?To Rook! SEEN",
        "[to Rook] SEEN",
        "[GM: SEEN]",
        "[not Rook] SEEN",
        "[quote=Rook]SEEN[/quote]",
        "Private to the last, Rook says nothing: SEEN",
        "https://example.com/w Rook SEEN",
        "~~~\nSEEN\n~~~",
        "Type `[private=Name]SEEN[/private]` to whisper",
        "```\n/w Name SEEN\n[private=Name]\n```",
        "[code][private=Name]SEEN[/code]",
    ):
        assert len(group.readers_of("SEEN", group.post(text))) == 5, text


def test_others_see_exactly_what_they_would_if_there_were_no_secret(group):
    secret = "[private=GM]PSST[/private]"
    for text, without in (
        ("I smile {} and go.", "I smile and go."),
        ("I smile {}.", "I smile."),
        ("One\n\n[center]{}[/center]", "One"),
        ("{} One", "One"),
        ("One >!{}!<", "One"),
        ("One\n\n| a |\n|---|\n| b | {} |", "One\n\n| a |\n|---|\n| b |"),
        ("One {}", "One"),
        ("One\n{}\nTwo", "One\nTwo"),
        ("One\n{}\n{}\nTwo", "One\nTwo"),
        ("{}\nOne\n{}", "One"),
        ("One\n\n{}\n\nTwo", "One\n\nTwo"),
        ("1. One\n2. {}\n3. Two", "1. One\n2. Two"),
        ("One\n\n> - **{}**", "One"),
        ("One [spoiler=Look]{}[/spoiler]", "One"),
        ("| a | b |\n|-|-|\n| 1 | 2 |\n| {} | |", "| a | b |\n|-|-|\n| 1 | 2 |"),
        ("One\n/gmroll 2d6\nTwo", "One\nTwo"),
    ):
        with_secret = group.post(text.replace("{}", secret))
        assert group.html(group.rook, with_secret) == group.html(group.rook, group.post(without)), text


def test_a_reader_gets_the_secret_in_its_place_with_a_label(group):
    post = group.post("I smile [private=Rook]and *wink*[/private] and go.\n\n[private=Rook]\nOne\n\nTwo\n[/private]")
    label = '<span class="secret-label">Private to Rook</span>'
    assert group.html(group.rook, post) == (
        f'<p dir="auto">I smile <span class="secret secret-private">{label} and <em>wink</em></span> and go.</p>'
        f'<div class="secret secret-private">{label}<p dir="auto">One</p><p dir="auto">Two</p></div>'
    )
    assert group.text(group.rook, post).startswith("I smile [Private to Rook: and wink] and go.")
    assert group.view(group.rook, post).private
    assert not group.view(group.dog, post).private


def test_others_are_told_of_a_note_and_of_a_language(group):
    post = group.post("[note=Rook]PSST[/note] [language=Elvish]PSST[/language]")
    assert group.text(group.dog, post) == "(A note is passed to Rook.) (Something in Elvish.)"


def test_a_wholly_private_post_is_not_there_for_others_and_joins_no_cast(group):
    for text in ("/w Rook PSST", "> **[private=Rook]PSST[/private]**", "/gmroll 2d6"):
        assert group.view(group.dog, group.post(text, speaker="Vega")) is None, text
    assert not group.scene.cast.exists()
    group.post("Hello", speaker="Vega")
    assert [persona.name for persona in group.scene.cast.all()] == ["Vega"]


def test_a_hidden_character_is_never_named_to_players(group):
    post = group.post("/me waits. [note=Lurker]go[/note]\n/harm @Lurker 2", group.gm, speaker="Lurker")
    view = group.view(group.rook, post)
    assert (view.speaker, view.persona) == ("Someone", None)
    assert "Lurker" not in view.html + view.text
    assert group.view(group.gm, post).speaker == "Lurker"
    with pytest.raises(Refusal) as refused:
        group.post("/w Lurke hello")
    assert "Lurker" not in refused.value.message


def test_a_name_that_fits_two_characters_is_refused(group):
    group.persona("Big Sal", owner=group.rook)
    with pytest.raises(Refusal, match="Big Dog or Big Sal"):
        group.post("/w Big PSST")
    assert group.readers_of("PSST", group.post("/w Big Sal PSST")) == {"gm", "vega", "rook"}


def test_a_limited_scene_is_for_its_cast_who_can_read_its_past(group):
    cellar = create_thread(member=group.gm, title="Cellar", cast=group.ids("Vega"), limited=True)
    post = group.post("PSST", thread=cellar)
    assert group.readers_of("PSST", post) == {"gm", "vega"}
    with pytest.raises(Refusal, match="Rook is not in this scene"):
        group.post("/w Rook hello", thread=cellar)
    update_thread(member=group.gm, thread_id=cellar.pk, cast=group.ids("Vega", "Rook"))
    assert group.readers_of("PSST", post) == {"gm", "vega", "rook"}


def test_a_cap_holds_for_the_whole_post_and_for_what_carries_it_on(group):
    post = group.post("PSST\n/roll 1d6", audience=f",{group.rook.seat},")
    written = group.carry_on(post, "MORE [[1d6]]")
    assert group.readers_of("PSST", post) == group.readers_of("MORE", post) == {"gm", "vega", "rook"}
    assert written.slots[0].audience == f",{group.vega.seat},{group.rook.seat},"
