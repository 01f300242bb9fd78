import io
import subprocess
from xml.etree import ElementTree

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from PIL import Image

from archives.book.epub import package
from archives.book.epub.cover import draw_cover
from archives.book.epub.language import language_in
from archives.book.epub.pictures import to_jpeg
from archives.book.epub.writer import write_epub
from archives.book.epub.xhtml import to_xhtml
from archives.book.links import strict_address
from campaigns.models import Campaign, Event, EventKind, Persona
from play import sessions, threads
from play.pictures import add_picture
from tests.archives.test_book import EVERY_MARK, MARKS, made
from tests.support.archives import entries
from tests.support.processes import need
from threads.models import Part, Picture, Thread

ODD_NAME = '<b>&amp; "x"\x0b\x1f\uffff שלום 水 ]]>'
ODD_TEXT = """[b]Bold across

two paragraphs[/b] [url=https://example.com]a ||hidden|| link[/url] ||outer [spoiler]inner[/spoiler]||

[spoiler=The end]
# All of them

- die
[/spoiler]

[list]loose[*]one[*][quote=Vega]two[/quote][/list] [center]~~gone~~ [u]under[/u][/center]

7. seven
9. nine

---
/me waves

> שלום, עולם

[a](#top) [b](/c/1/?x=[1]|2) [c](http://) [d](https://bücher.example/ü#a#b) [e](mailto:) [f](http://a_b.example/%zz)
[g](http://[::1]:80/) [url]http://example.com/{x}^`\\[/url] [h](mailto:ada@example.com) [i](https://a:b@example.com:x)
![far](https://example.com/a.png)"""
# An imported archive may hold any nesting of the tags that posts have.
ODD_HTML = (
    '<li value="2">stray</li><ul>loose<p>in a list</p><li value="3">x</li></ul><ol start="x"></ol><td>cell</td>'
    "<em><div><table><tbody><tr><td>in emphasis</td></tr></tbody></table><hr></div></em><table>bare<tr></tr></table>"
    '<summary>alone</summary><h1><p>x</p></h1><p dir="up">\x01\x0c&#2;&nbsp;</p>'
    '<a href="/"><details><a href="/">in</a></details><em><span class="spoiler">s</span></em></a>' + "<span>" * 400
)


def epub(member):
    return entries(made(write_epub, member))


def xml(files, name):
    return ElementTree.fromstring(files[f"book/{name}"])


def pages(files):
    """The words of each page, in reading order."""
    order = [item.get("idref") for item in xml(files, "package.opf").iterfind(".//{*}itemref")]
    return [" ".join("".join(xml(files, name).find("{*}body").itertext()).split()) for name in order]


def contents(files):
    parts = xml(files, "contents.xhtml").find(".//{*}ol")
    return [[link.text for link in part.iterfind(".//{*}a")] for part in parts]


def picture(kind, mode="RGB", colour="red"):
    data = io.BytesIO()
    Image.new(mode, (40, 30), colour).save(data, kind)
    return data.getvalue()


def test_a_book_of_odd_text_passes_epubcheck(rich, tmp_path):
    # Debian's "epubcheck" is a link to the jar. The flag halves the time that so short a run takes.
    command = [need("java"), "-XX:TieredStopAtLevel=1", "-jar", need("epubcheck"), "--failonwarnings"]
    kinds = [("JPEG", "CMYK"), ("GIF", "P"), ("PNG", "RGBA"), ("PNG", "L"), ("WEBP", "RGB")]
    uploads = [add_picture(rich.gm, SimpleUploadedFile("a", picture(*kind))) for kind in kinds]
    rich.post("GM", " ".join(upload.markup for upload in uploads))
    Picture.objects.earliest("pk").file.delete()
    rich.post("Vega", ODD_TEXT)
    Part.objects.filter(post=rich.post("Rook", "Replaced")).update(html=ODD_HTML)
    rich.post("GM", "Blank", thread=threads.create_thread(member=rich.gm, title="Blank"))
    Thread.objects.filter(title="Blank").update(title="\x02")
    Thread.objects.filter(title="CELLAR").update(title=ODD_NAME)
    Campaign.objects.update(name=ODD_NAME, blurb=ODD_NAME)
    Persona.objects.filter(name="Vega").update(name=ODD_NAME)
    book = tmp_path / "book.epub"
    book.write_bytes(made(write_epub, rich.member("GM")))
    checked = subprocess.run([*command, book], capture_output=True, text=True, check=False)
    assert (checked.returncode, checked.stderr) == (0, "")


def test_each_reader_gets_their_own_secrets_and_each_roll_as_a_line(rich):
    pictures = [to_jpeg(picture.file.read()) for picture in Picture.objects.order_by("pk")]
    for who, marks in MARKS.items():
        files = epub(rich.member(who))
        everything = b"".join(files.values())
        expected = {mark for mark in marks.split() if "NOTEPAD" not in mark}
        assert {mark for mark in EVERY_MARK if mark.encode() in everything} == expected, who
        assert [data in files.values() for data in pictures] == [True, who in ("GM", "Rook"), False, True]
        assert b'<p class="roll" dir="ltr">Vega: Seize by Force on Dremmer. Rolled 5 and 4' in everything
        assert "I find 4 (1d6) shells" in " ".join(pages(files))


def test_a_rolls_line_has_the_question_that_it_asked_and_the_answer(table):
    table.post("Vega", "/move read a sitch", dice=[4, 4])
    table.answer("Vega", picks=[1])
    table.answer("GM", text="Under the ferry.")
    lines = [page for page in pages(epub(table.member("Rook"))) if "Read a Sitch" in page]
    assert "? — Under the ferry." in lines[0]


def test_the_contents_go_by_session_and_then_by_scene(table):
    gm = table.gm
    sessions.end_session(member=gm)
    sessions.start_session(member=gm, quietly=True)
    road = threads.create_thread(member=gm, title="The road")
    table.post("Vega", "Step1", thread=road)
    table.post("Vega", "Step2")
    sessions.end_session(member=gm)
    table.post("Vega", "Step3")
    sessions.start_session(member=gm, quietly=True)
    table.post("Vega", "Step4", thread=road)
    table.post("GM", "Step0", thread=threads.create_thread(member=gm, title="Long ago", kind="archive"))
    files = epub(gm)
    assert contents(files) == [
        ["Title page"],
        ["Earlier play", "Long ago"],
        ["Session 2", "The road", "The scene"],
        ["Session 3", "The road"],
        ["The cast"],
    ]
    steps = [word for page in pages(files) for word in page.split() if word.startswith(("Step", "Continued"))]
    assert steps == ["Step0", "Step1", "Step2", "Step3", "Continued,", "Step4"]


def test_imported_posts_come_first_and_are_marked_whenever_they_were_imported(table):
    def bring_in(words):
        post = table.post("Vega", words)
        Event.objects.filter(post=post).update(kind=EventKind.UNDATED_POST)

    bring_in("Old1")
    table.post("Vega", "New")
    bring_in("Old2")
    files = epub(table.gm)
    assert contents(files)[1:3] == [["Earlier play", "The scene"], ["Session 1", "The scene"]]
    first, second, third = (page for page in pages(files) if "Old" in page or "New" in page)
    assert first == "The scene Imported from earlier play Vega Old1"
    assert second == "Imported from earlier play Vega Old2"
    assert "Continued" in third and "Imported" not in third


def test_a_long_scene_is_split_and_each_page_names_its_speaker_and_has_its_spoilers(table, monkeypatch):
    monkeypatch.setattr(package, "MOST_PAGE_BYTES", 2000)
    for number in range(4):
        table.post("Vega", f"Post{number} ||Twist{number}|| " + "word " * 250)
    files = epub(table.gm)
    split = [page for page in pages(files) if "Post" in page]
    assert [[word[-5:] for word in page.split() if word[-1].isdigit() and len(word) > 4] for page in split] == [
        ["Post0", "Post1", "wist0", "wist1"],
        ["Post2", "Post3", "wist2", "wist3"],
    ]
    assert [page.count("Vega") for page in split] == [1, 1]
    assert contents(files)[1] == ["Session 1", "The scene"]


@pytest.mark.parametrize(
    ("words", "language", "direction"),
    [
        ("Ich gehe über die Mauer, und die Hunde schlafen am Tor. " * 6, "de", "ltr"),
        ("אני עובר מעל החומה והכלבים ישנים ליד השער. " * 8, "he", "rtl"),
        ("Oui.", "en", "ltr"),
    ],
    ids=["German", "Hebrew", "too short to tell"],
)
def test_the_book_is_in_the_language_of_its_posts(table, words, language, direction):
    table.post("Vega", words)
    listing = xml(epub(table.gm), "package.opf")
    assert listing.findtext(".//{*}language") == language
    assert listing.find("{*}spine").get("page-progression-direction") == direction


@pytest.mark.parametrize("borrowed", ["שלום", "水の道", "Привет", "café", "🔥 “…”"])
def test_a_few_foreign_words_do_not_change_the_language(borrowed):
    sentence = f"She goes over the wall while the dogs are asleep by the gate, and nobody hears her say {borrowed}. "
    assert language_in(sentence * 8) == "en"


def test_a_card_without_dice_says_what_happened(table):
    table.post("GM", "/set @Vega barter=7")
    assert "→ 7" in " ".join(pages(epub(table.gm)))


def test_a_spoiler_becomes_a_footnote():
    text, (note,) = to_xhtml('<p>It was <span class="spoiler">the <em>dog</em></span>.</p>', str, first_note=3)
    assert "dog" not in text and 'href="#note-3"' in text
    assert "the <em>dog</em>" in note and 'id="note-3"' in note


def test_a_reply_runs_the_way_of_its_words_and_not_of_its_label():
    text, _ = to_xhtml("<blockquote><cite>Rook</cite><p>1. שלום</p></blockquote><p>Hello</p>", str)
    assert '<blockquote dir="rtl">' in text and '<p dir="ltr">Hello' in text


@pytest.mark.parametrize(
    ("typed", "address"),
    [
        ("https://example.com/a%20b?c=1&d=2#e", "https://example.com/a%20b?c=1&d=2#e"),
        ("HTTP://Bücher.example:81/ü|%#a#b", "http://xn--bcher-kva.example:81/%C3%BC%7C%25#a%23b"),
        ("mailto:ada@example.com", "mailto:ada@example.com"),
        *((odd, None) for odd in ("#top", "http://", "mailto:", "http://[", "http://a..b", "http://a:b", "tel:1")),
    ],
)
def test_an_address_is_spelt_strictly_or_dropped(typed, address):
    assert strict_address(typed) == address


@pytest.mark.parametrize(("ink", "light_ground"), [("black", True), ("white", False)])
def test_a_see_through_drawing_gets_a_ground_that_shows_it(ink, light_ground):
    drawing = Image.new("RGBA", (40, 40))
    drawing.paste(ink, (0, 0, 10, 10))
    stored = io.BytesIO()
    drawing.save(stored, "WEBP")
    shown = Image.open(io.BytesIO(to_jpeg(stored.getvalue()))).convert("L")
    assert (shown.getpixel((30, 30)) > 128) == light_ground


def test_a_title_that_the_font_lacks_is_left_for_the_e_reader_to_set():
    assert draw_cover("Żółta łódź 🔥", "A game").undrawn == []
    assert [line.text for line in draw_cover("水の道", "A game").undrawn] == ["水の道"]
