"""What a first visit costs before the page shows, that nothing then moves, and what may be fetched ahead."""

import re
from io import BytesIO
from pathlib import Path

import pytest
from django.contrib.staticfiles import finders
from django.core.files.base import ContentFile
from django.db import connection
from django.test.utils import CaptureQueriesContext
from PIL import Image

from pages.prefetch import PREFETCHED
from postapoc.bundles import BUNDLES, BundleFinder, css_without_comments, joined, script_without_comments
from threads.models import ReadMark
from threads.small_pictures import FACE

PREFETCH = {"Sec-Purpose": "prefetch"}
SHIFTS = """() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(() => {
  const observer = new PerformanceObserver(() => {});
  observer.observe({ type: "layout-shift", buffered: true });
  done(observer.takeRecords().map((shift) => shift.sources.map((source) => source.node?.outerHTML?.slice(0, 80))));
})))"""
RESOURCES = "performance.getEntriesByType('resource').map((file) => [file.name, file.renderBlockingStatus])"


def test_comments_go_and_what_looks_like_them_stays():
    script = b'a = "// b" + `/* c */` + /\\/\\/ d/; // e\nreturn /* f\n */ 1'
    assert script_without_comments(script) == b'a = "// b" + `/* c */` + /\\/\\/ d/;  \nreturn \n 1'
    assert css_without_comments(b"/* it's */a { content: '/* b */'; --c: ; }") == b"a { content: '/* b */'; --c: ; }"


@pytest.mark.parametrize("bundle", BUNDLES)
def test_a_bundle_is_found_as_any_static_file_is(bundle):
    with open(finders.find(bundle), "rb") as file:
        assert file.read() == joined(bundle) != b""


def test_a_first_visit_waits_for_two_stylesheets_and_nothing_moves(table, visit, new_page):
    table.post("GM", "Dust, and *more* dust. " * 40)
    table.post("Vega", "/act-under-fire", dice=[3, 4])
    vega = visit("Vega")
    for address in (vega.url("thread", table.scene.pk), vega.url("my_sheet"), "/"):
        page = new_page(table.user("Vega"), phone=True)
        page.goto(address)
        while not any(cookie["name"] == "book_type" for cookie in page.context.cookies()):
            page.wait_for_timeout(100)
        files = [(name, blocks) for name, blocks in page.evaluate(RESOURCES) if "/static/" in name]
        assert [name[-4:] for name, blocks in files if blocks == "blocking"] == [".css", ".css"]
        assert len(files) <= 10
        assert page.evaluate(SHIFTS) == []
    assert "Literata" not in page.evaluate("getComputedStyle(document.querySelector('h1')).fontFamily")
    page.reload()
    assert "Literata" in page.evaluate("getComputedStyle(document.querySelector('h1')).fontFamily")
    assert page.evaluate(SHIFTS) == []


def test_a_prefetch_marks_nothing_read(table, visit):
    table.post("GM", "Dust.")
    vega = visit("Vega")
    for address in (vega.url("thread", table.scene.pk), vega.url("next_unread")):
        assert vega.client.get(address, headers=PREFETCH).status_code == 403
    assert not ReadMark.objects.filter(member__user=table.user("Vega")).exists()


def test_the_pages_that_are_prefetched_write_nothing(table, visit):
    table.post("GM", "Dust, @Vega.")
    routes = set()
    for reader in (visit("Vega"), visit("GM")):
        links = re.findall(r'href="([^"]+)" data-prefetch', reader.get("campaign").text)
        with CaptureQueriesContext(connection) as asked:
            answers = [reader.client.get(link, headers=PREFETCH) for link in links]
        assert {answer.status_code for answer in answers} == {200}
        assert not [query for query in asked if query["sql"].startswith(("INSERT", "UPDATE", "DELETE"))]
        routes |= {answer.resolver_match.url_name for answer in answers}
    assert routes == PREFETCHED


def test_a_post_shows_a_light_copy_of_its_portrait(table, visit):
    upload = BytesIO()
    Image.new("RGB", (320, 240)).save(upload, "WEBP")
    table.characters["Vega"].persona.portrait.save("face.webp", ContentFile(upload.getvalue()))
    table.post("Vega", "Dust.")
    rook = visit("Rook")
    small, whole = re.search(r'src="([^"]+)" data-whole="([^"]+)"', rook.thread().text).groups()
    answers = [rook.client.get(address.replace("&amp;", "&")) for address in (small, whole)]
    assert [Image.open(BytesIO(answer.getvalue())).size for answer in answers] == [FACE, (320, 240)]


def test_a_link_is_marked_for_prefetching_only_until_the_reader_does_something_else(table, new_page, live_server):
    page = new_page(table.user("Vega"))
    page.context.add_cookies([{"name": "book_type", "value": "yes", "url": live_server.url}])
    rules = page.request.get(page.goto("/").headers["speculation-rules"].strip('"'))
    selector = rules.json()["prefetch"][0]["where"]["selector_matches"]
    press = """([target, selector]) => {
      document.querySelector(target).dispatchEvent(new Event("pointerdown", { bubbles: true }));
      return [...document.querySelectorAll(selector)].map((link) => link.pathname);
    }"""
    assert page.evaluate(press, ["[data-inbox-url]", selector]) == ["/inbox/"]
    assert page.evaluate(press, ["h1", selector]) == []


def test_the_rule_for_prefetching_is_served_as_the_type_that_browsers_insist_on(client, db):
    assert client.head("/static/prefetch.rules")["Content-Type"] == "application/speculationrules+json"


def test_a_bundle_outlasts_the_finder_that_wrote_it():
    file = BundleFinder().find("bundles/scene.css")
    assert Path(file).read_bytes() == joined("bundles/scene.css")
