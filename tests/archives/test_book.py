import io
import re
from base64 import b64encode

import pytest
from markdown_it import MarkdownIt

from archives.book import contents
from archives.book.html import write_html
from archives.book.markdown import to_markdown, write_markdown
from campaigns.models import Campaign, Persona
from play.threads import create_thread
from tests.support.archives import entries
from threads.models import Picture, Thread

MARKS = {
    "GM": "VEGASECRET FORROOK INCANT GMROLL CELLAR INTHECELLAR HIDDENNPC THREATNOTES HIDDENCLOCK GMNOTEPAD "
    "FRONTNAME COMINGSEGMENT THREATSTAKES",
    "Vega": "VEGASECRET FORROOK INCANT VEGANOTEPAD",
    "Rook": "FORROOK CELLAR INTHECELLAR",
    "Watcher": "",
}
EVERY_MARK = set(" ".join(MARKS.values()).split()) | {"VEGADRAFT", "GMDRAFT", "REGRETTED"}


def made(write, member):
    out = io.BytesIO()
    write(member, out)
    return out.getvalue()


def markdown(member):
    files = entries(made(write_markdown, member))
    return "".join(f"{name}\n{data.decode()}" for name, data in files.items() if name.endswith(".md")), files


def test_each_reader_gets_their_own_secrets_and_nobody_elses(rich):
    pictures = [picture.file.read() for picture in Picture.objects.order_by("pk")]
    for who, marks in MARKS.items():
        html, (text, files) = made(write_html, rich.member(who)).decode(), markdown(rich.member(who))
        for book in (html, text):
            assert {mark for mark in EVERY_MARK if mark in book} == set(marks.split()), who
        seen = [True, who in ("GM", "Rook"), False, True]
        assert [b64encode(data).decode() in html for data in pictures] == seen
        assert [data in files.values() for data in pictures] == seen


def test_the_html_stands_alone_and_has_every_roll(rich):
    html = made(write_html, rich.member("Rook")).decode()
    assert "<script" not in html and "&lt;script&gt;" in html
    assert not re.findall(r"""(?:src=|url\()(?!["']?data:)""", html)
    assert "data-slot" not in html and "<form" not in html
    for words in ("Vega: Seize by Force on Dremmer. Rolled 5 and 4", "1d6 = <b>4</b>", "Wrong thread", "I run for it."):
        assert words in html


def test_the_markdown_reads_as_it_was_written(rich):
    text, files = markdown(rich.member("Vega"))
    assert sorted(name for name in files if name.endswith(".md")) == [
        "001-the-scene.md",
        "002-the-mill.md",
        "003-table-talk.md",
        "README.md",
    ]
    for words in (
        '"Hold the *gate*," I say. ((back at six)) ||a twist||',
        "[the map](https://example.com/a?b=1&c=2)",
        "1. one\n2. two",
        "a *block* of <code>",
        "I find 4 (1d6) shells. ⟦**Private to MC:** VEGASECRET⟧",
        "> **Vega: Seize by Force on Dremmer. Rolled 5 and 4",
        "- [The scene](001-the-scene.md)",
        "shotgun",
    ):
        assert words in text
    assert re.search(r"!\[picture\]\((.*?)\)", text)[1] in files


def test_names_and_text_that_look_like_markup_stay_text(table):
    odd = "<b>x</b> *y* [z](http://a) {{ 1 }}"
    table.post("Vega", r"\<i>typed\</i> \*stars\*")
    Campaign.objects.update(name=odd, blurb=odd)
    Thread.objects.update(title=f"../{odd}")
    Persona.objects.filter(name="Vega").update(name=odd)
    text, files = markdown(table.gm)
    assert not any("/" in name for name in files)
    for html in (MarkdownIt().render(text), made(write_html, table.gm).decode()):
        assert "&lt;b&gt;x&lt;/b&gt; *y* [z](http://a) {{ 1 }}" in html
        assert "&lt;i&gt;typed&lt;/i&gt; *stars*" in html
        assert "<b>x" not in html and "<em>y" not in html


@pytest.mark.parametrize("posts", [4, 5])
def test_a_long_thread_comes_whole_and_in_order(table, monkeypatch, posts):
    monkeypatch.setattr(contents, "POSTS_AT_ONCE", 2)
    for number in range(posts):
        table.post("Vega", f"Number{number}")
    assert re.findall(r"Number(\d)", markdown(table.gm)[0]) == list(map(str, range(posts)))


def test_text_too_deep_to_convert_keeps_its_words():
    assert "deep" in to_markdown("<em>" * 600 + "deep" + "</em>" * 600)


@pytest.mark.parametrize(
    "line", ["1. x", "- x", "+ x", "# x", "---", "===", "a &amp;amp; b", "a ~~b~~ `c`", "In 1999."]
)
def test_a_line_that_looks_like_markdown_stays_text(line):
    assert MarkdownIt().render(to_markdown(f"<p>first<br>{line}</p>")) == f"<p>first<br />\n{line}</p>\n"


def test_scenes_are_listed_under_their_chapters(table):
    for title, chapter in (("Ford", "Salt"), ("Flood", "Water"), ("Mine", "Salt")):
        create_thread(member=table.gm, title=title, chapter=chapter)
    listed = markdown(table.gm)[1]["README.md"].decode()
    assert re.findall(r"Scenes: \w+|(?<=\[)(?:Ford|Flood|Mine)", listed) == [
        "Scenes: Salt",
        "Ford",
        "Mine",
        "Scenes: Water",
        "Flood",
    ]
