from html import unescape
from html.parser import HTMLParser

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from campaigns.models import Member
from rulebook.errors import Refusal
from threads import prepared_posts
from threads.markup import MOST_CHARACTERS, markers, render, to_text
from threads.markup.people import People, Person
from threads.models import Thread

REL = ' rel="nofollow noopener noreferrer"'


def shown(text):
    return render(text).replace(' dir="auto"', "").replace(REL, "")


@pytest.mark.parametrize(
    ("text", "html"),
    [
        ("one\r\ntwo\r\n\r\nthree", "<p>one<br>two</p><p>three</p>"),
        ("one\n\xa0\n\ttwo", "<p>one</p><p>two</p>"),
        ("**a** *b* ~~c~~", "<p><strong>a</strong> <em>b</em> <s>c</s></p>"),
        ("[B]a[/b] [i]b[/i] [u]c[/u] [s]d[/s]", "<p><strong>a</strong> <em>b</em> <u>c</u> <s>d</s></p>"),
        ("[b]\none\n\ntwo\n[/b]", "<p><strong>one</strong></p><p><strong>two</strong></p>"),
        ("a\n[hr]\nb\n~~~~~\nc", "<p>a</p><hr><p>b</p><hr><p>c</p>"),
        ("~~~\n*a*\n~~~", "<pre><code>*a*\n</code></pre>"),
        ("[center]a[/center]", '<div class="align-center"><p>a</p></div>'),
        ("[size=4][font=Arial]a[/font][/size]", "<p><span><span>a</span></span></p>"),
        ("[b]never closed", "<p>[b]never closed</p>"),
        ("[quote=“Rook”]hi[/quote]after", "<blockquote><cite>Rook</cite><p>hi</p></blockquote><p>after</p>"),
        ("[list]\n[*]a\n[*]b\n[/list]", "<ul><li><p>a</p></li><li><p>b</p></li></ul>"),
        ("[list=1][*]a[/list]", "<ol><li><p>a</p></li></ol>"),
        ("[url=example.com]a[/url]", '<p><a href="https://example.com">a</a></p>'),
        ("[url]http://a.example/b_c_[/url]", '<p><a href="http://a.example/b_c_">http://a.example/b_c_</a></p>'),
        ("[b]http://a.example[/b]", '<p><strong><a href="http://a.example">http://a.example</a></strong></p>'),
        ("![map](http://a.example/m.png)", '<p><a href="http://a.example/m.png">map</a></p>'),
        ("[color=#c00]a[/color]", '<p><span class="colour-red">a</span></p>'),
        ("[colour=Dark Blue]a[/colour]", '<p><span class="colour-blue">a</span></p>'),
        ("[color=white]a[/color]", '<p><span class="colour-grey">a</span></p>'),
        ("[code]*a*\n  [b]<c>[/b][/code]", "<pre><code>*a*\n  [b]&lt;c&gt;[/b]</code></pre>"),
        ("`[b]a[/b]`", "<p><code>[b]a[/b]</code></p>"),
        ("((a (b)))", '<p><span class="ooc">a (b)</span></p>'),
        ("[ooc]a[/ooc]\n/ooc b\nc", '<p><span class="ooc">a</span><br><span class="ooc">b</span><br>c</p>'),
        ("||a||", '<p><span class="spoiler" tabindex="0">a</span></p>'),
        (">!a!<", '<p><span class="spoiler" tabindex="0">a</span></p>'),
        ("So >!a b!<.", '<p>So <span class="spoiler" tabindex="0">a b</span>.</p>'),
        (">!a", "<blockquote><p>!a</p></blockquote>"),
        ("a >! b!<3", "<p>a &gt;! b!&lt;3</p>"),
        ("I take\n+ 1 forward\n+ 2 hold", "<p>I take<br>+ 1 forward<br>+ 2 hold</p>"),
        ("- 1 ongoing", "<p>- 1 ongoing</p>"),
        ("- 2 knives\n- 1 rope", "<ul><li>2 knives</li><li>1 rope</li></ul>"),
        ("- 2 knives,\nboth blunt\n- 1 rope", "<ul><li>2 knives,<br>both blunt</li><li>1 rope</li></ul>"),
        ("- 2 knives\n\n  blunt\n- 1 rope", "<ul><li><p>2 knives</p><p>blunt</p></li><li><p>1 rope</p></li></ul>"),
        ("- 1 ongoing\n\nI pack:\n- rope", "<p>- 1 ongoing</p><p>I pack:</p><ul><li>rope</li></ul>"),
        ("+ rope\n+ 2 knives", "<ul><li>rope</li><li>2 knives</li></ul>"),
        (
            "> | a |\n> |---|\n> | b | *c* | d |",
            "<blockquote><table><thead><tr><th>a</th></tr></thead>"
            "<tbody><tr><td>b <em>c</em> d</td></tr></tbody></table></blockquote>",
        ),
        ("[spoiler=End]a[/spoiler]", '<details class="spoiler-block"><summary>End</summary><p>a</p></details>'),
        ('"Go *now*," I say.', '<p><span class="speech">"Go <em>now</em>,"</span> I say.</p>'),
        ('6" of steel, «oui»', '<p>6" of steel, <span class="speech">«oui»</span></p>'),
        ("| a |\n|--:|", '<table><thead><tr><th class="align-right">a</th></tr></thead></table>'),
        ("1. a\n3. b\n4. c", '<ol><li>a</li><li value="3">b</li><li>c</li></ol>'),
        ("a\n---\nb\n===", "<p>a</p><hr><h1>b</h1>"),
        ("[Map]: http://a.example", '<p>[Map]: <a href="http://a.example">http://a.example</a></p>'),
        ("f**k, oh s**t. 2*3 or 4*5 ¯\\_(ツ)_/¯", "<p>f**k, oh s**t. 2*3 or 4*5 ¯\\_(ツ)_/¯</p>"),
        ("^_^ and ^_^, -_- or -_- _so_", "<p>^_^ and ^_^, -_- or -_- <em>so</em></p>"),
        ("¯\\\\_(ツ)_/¯", "<p>¯\\_(ツ)_/¯</p>"),
        ("un*believ*able **so bold**ly", "<p>un<em>believ</em>able <strong>so bold</strong>ly</p>"),
        ("这是**很 重要**的", "<p>这是<strong>很 重要</strong>的</p>"),
        ('"a\n\n"b," c', '<p><span class="speech">"a</span></p><p><span class="speech">"b,"</span> c</p>'),
        ('"a\n"b," c "d"', '<p><span class="speech">"a<br>"b,"</span> c <span class="speech">"d"</span></p>'),
        ("»a« b »c«", '<p><span class="speech">»a«</span> b <span class="speech">»c«</span></p>'),
        ("a\n~~~ That night ~~~\n*b*", "<p>a<br>~~~ That night ~~~<br><em>b</em></p>"),
        ("```Dear Rook,\nrun\n```", "<pre><code>Dear Rook,\nrun\n</code></pre>"),
        ("~~~python\nrun\n~~~", "<pre><code>run\n</code></pre>"),
        (">_< ow >_>\n>:( no\n>so", "<p>&gt;_&lt; ow &gt;_&gt;<br>&gt;:( no</p><blockquote><p>so</p></blockquote>"),
        ("[Vega]: hello", "<p>[Vega]: hello</p>"),
        ("<b>a</b> {{ b }} a\x00b", "<p>&lt;b&gt;a&lt;/b&gt; {{ b }} ab</p>"),
        ("[a](javascript:x) [url=javascript:x]b[/url]", "<p>[a](javascript:x) [url=javascript:x]b[/url]</p>"),
    ],
)
def test_formatting(text, html):
    assert shown(text) == html


def test_each_block_finds_its_own_direction():
    assert render("שלום\n\nhello") == '<p dir="auto">שלום</p><p dir="auto">hello</p>'


def test_plain_text_keeps_the_shape():
    text = "One\ntwo\n\n> quoted\n\n1. a\n3. b\n4. c\n\n((brb)) ||end|| <3"
    assert to_text(render(text)) == text


def test_commands_and_dice_become_slots_in_the_order_written(group):
    prepared = group.prepare(
        "A [[2d6+1]] b [[wiki]]\n/seize @Dremmer\n[private=Rook]\n!r 1d6\n[/private]\n  /GMROLL 2d6\n!roll d4"
    )
    assert [(slot.number, slot.text, slot.inline, slot.audience) for slot in prepared.slots] == [
        (0, "2d6+1", True, ""),
        (1, "/seize @Dremmer", False, ""),
        (2, "/roll 1d6", False, ",2,3,"),
        (3, "/gmroll 2d6", False, ",2,"),
        (4, "/roll d4", False, ""),
    ]
    assert markers.slots_in(prepared.html) == [0, 1, 2, 3, 4]
    assert not any("Dremmer" in part.html + part.text + part.piece.source for part in prepared.parts)
    assert prepared.has_prose
    assert not group.prepare("/roll 2d6").has_prose


def test_commands_in_code_and_quotes_are_text(group):
    for text in (
        "> /roll 2d6 [[1d6]]",
        "[quote]\n/roll 2d6\n[/quote]",
        "[quote][private=GM]\n/roll 2d6[/private][/quote]",
        "```\n/roll 2d6\n```",
        "[code]\n/roll 2d6\n[/code]",
        "`[[1d6]]` and /roll 2d6",
        "\\/roll 2d6",
    ):
        prepared = group.prepare(text)
        assert not prepared.slots, text
        assert "/roll 2d6" in prepared.html, text


def test_emotes_mentions_and_dialogue_belong_to_the_speaker(group):
    post = group.post('/me nods at @big dog. "Hi, @Rook’s here." me@Dremmer.example\n\n> @GM', speaker="Vega")
    html = group.html(group.rook, post)
    assert 'Vega nods at <span class="mention">@big dog</span>.' in html
    assert '<span class="speech colour-teal">"Hi, <span class="mention">@Rook</span>’s here."</span>' in html
    assert post.parts.get().mentions == ",3,4,"


def test_an_emote_can_start_with_a_possessive(group):
    assert group.text(group.rook, group.post("/me's hand shakes", speaker="Vega")) == "Vega's hand shakes"
    assert group.text(group.rook, group.post("/me. Who else?", speaker="Vega")) == "Vega. Who else?"


def test_dice_in_a_spoiler_that_starts_a_line_are_rolled(table):
    post = table.post("Vega", ">!I find [[1d6]] shells.!<", dice=[4])
    assert len(post.parts.get().commands) == 1


def test_dice_in_a_sentence_can_keep_the_best(table):
    post = table.post("Vega", "I deal [[b[2d8]+1]] and [[]] more.", dice=[2, 7])
    assert post.rolls.get().total == 8


def test_a_mention_in_a_secret_reaches_only_those_who_can_read_it(group):
    post = group.post("Hi [private=GM]@Rook @GM[/private]")
    assert group.view(group.gm, post).mentions_reader
    assert not group.view(group.rook, post).mentions_reader


def test_the_longest_post_is_taken_whatever_its_line_ends(group):
    text = ("x" * 99 + "\r\n") * (MOST_CHARACTERS // 100)
    assert group.prepare(text).html.count("x" * 99) == 1000
    with pytest.raises(Refusal, match="100,001 characters"):
        group.prepare(text + "x")


def test_text_past_a_limit_is_refused_rather_than_cut_short(group):
    for text, reason in (
        (" \n\u00a0", "nothing to post"),
        ("[" * 20_000, "formatting marks"),
        ("a\n" * 20_000, "lines long"),
        (">" * 100 + " deep", "more formatting"),
        ("[code]" * 50, "more formatting"),
        ("/roll 1d6\n" * 101, "100 commands"),
        ("[private=GM]a[/private]" * 101, "100 secrets"),
        ("[private=GM]" * 6, "5 deep"),
    ):
        with pytest.raises(Refusal, match=reason):
            group.post(text)


FRAGMENTS = st.sampled_from(
    [
        *"*_~|#!&\"'“:()[]<>/@-= \n",
        *("\n\n", "\r\n", "\n> ", "\n- ", "\n1. ", "\n|a|b|\n|-|-|\n|", "**", "||", "((", "))", "](", "![", "word"),
        *("[b]", "[/b]", "[quote=", "[quote]", "[/quote]", "[list]", "[*]", "[/list]", "[url=http://a.example/"),
        *("[url]", "[/url]", "[img]", "[/img]", "[color=red]", "[/color]", "[spoiler]", "[/spoiler]", "\\"),
        *("http://a.example/", '](http://a.example "', '")', "\n/me ", "\n/ooc ", "[[1d6]]", "\n/roll 2d6\n"),
        *("<script>", '" onclick="', "javascript:", '<span data-slot="7"></span>', '<span data-hole="1"></span>'),
        *("<\ufdd0d7>", "&lt;&#xFDD0;d7&gt;", "\ufdd1", "\x00", "שלום", "@Rook"),
        *("[center]", "[/center]", "[hr]", "[size=4]", "[/size]"),
    ]
)
NOISE = st.lists(FRAGMENTS, max_size=12).map("".join)
WITH_CODE = st.lists(FRAGMENTS | st.sampled_from(["`", "\n```\n", "[code]", "[/code]"]), max_size=25).map("".join)
SECRETS = st.sampled_from(["[private=Rook]{}[/private]", "[note=Rook]{}[/note]", "[language=Elvish]{}[/language]"])


def prepare_alone(text):
    people = People(lambda: [Person("GM", (1,)), Person("Rook", (3,), True, False, ("Elvish",))])
    thread = Thread(place=Thread.place.field.related_model())
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(prepared_posts, "people_known_to", lambda member: people)
        try:
            return prepared_posts.prepare(
                member=Member(seat=2, name="<i>"),
                thread=thread,
                text=text,
                persona=None,
                read_command=lambda line: line.startswith("/roll"),
            )
        except Refusal:
            return None


class Checker(HTMLParser):
    def handle_starttag(self, tag, attrs):
        assert tag not in ("script", "i", "img")
        for name, value in attrs:
            assert name in ("dir", "class", "href", "rel", "title", "start", "value", "tabindex", "data-slot")
            assert not {"<", ">"} & set(value)
            assert name != "href" or not value or value.lower().startswith(("http", "mailto:", "picture:", "/", "#"))


@settings(max_examples=300)
@given(WITH_CODE)
def test_text_stays_text_and_each_slot_has_exactly_one_marker(text):
    if prepared := prepare_alone(text):
        Checker().feed(prepared.html)
        numbers = [slot.number for slot in prepared.slots]
        assert sorted(markers.slots_in(prepared.html)) == numbers
        assert sorted(int(number) for _, number in markers.SLOTS.findall(prepared.parts[0].text)) == numbers
        assert markers.SIGN not in unescape(prepared.html)


@settings(max_examples=300)
@given(NOISE, SECRETS, NOISE, NOISE)
def test_a_secret_never_lands_in_the_public_part(before, secret, inside, after):
    if prepared := prepare_alone(before + secret.format("PSST " + inside + " PSST") + after):
        body = prepared.parts[0]
        assert "PSST" not in body.frame + body.html + body.text + body.piece.source
        assert all(part.audience == ",2,3," for part in prepared.parts[1:])
        assert "PSST" in prepared.html
        Checker().feed(prepared.html)
