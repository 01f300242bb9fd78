"""Puts an EPUB together: the cover, title page and contents, the story, the cast, and what else is kept at the back."""

import uuid
import zipfile
from collections.abc import Iterator
from datetime import UTC
from typing import IO

from django.conf import settings
from django.utils import timezone

from archives.book.contents import Book
from archives.book.epub import cover
from archives.book.epub.language import RIGHT_TO_LEFT, language_of
from archives.book.epub.package import Entry, Package, Pages
from archives.book.epub.story import Story
from archives.book.epub.xhtml import printable
from archives.snapshots import Progress, snapshot, unwatched
from campaigns.models import Member, Role
from campaigns.seats import seated


def write_epub(member: Member, out: IO[bytes], progress: Progress = unwatched) -> None:
    with snapshot(), zipfile.ZipFile(out, "w", zipfile.ZIP_DEFLATED) as file:
        book = Book(member, progress)
        language = language_of(member)
        players = seated(book.campaign).filter(role__in=(Role.GM, Role.PLAYER)).order_by("seat")
        context = {
            "member": member,
            "campaign": book.campaign,
            "book_title": Entry(book.campaign.name).title,
            "authors": [Entry(player.name).title for player in players],
            "language": language,
            "direction": "rtl" if language in RIGHT_TO_LEFT else "ltr",
            "identifier": _identifier(member),
        }
        package = Package(file, book.pictures, context)
        package.add("book.css", (settings.BASE_DIR / "static" / "css" / "archives-epub.css").read_bytes())
        _add_cover(book, package)
        title_page = Entry("Title page")
        title_page.files = [package.add_page(title_page.title, package.render("title", now=timezone.now()))]
        story, back = Story(book, package).write()
        after_the_story = (_summaries(book, package), _cast(book, package), _threats(book, package))
        body = [entry for entry in (*story, *after_the_story, *back, _maps(book, package)) if entry.files]
        _add_lists(package, title_page, body)


def _identifier(member: Member) -> str:
    """The same for each download by one member, so that an e-reader knows a later one for the same book."""
    return uuid.uuid5(uuid.NAMESPACE_URL, f"{settings.SITE_URL}/c/{member.campaign_id}/#{member.seat}").urn


def _add_cover(book: Book, package: Package) -> None:
    drawn = cover.draw_cover(printable(book.campaign.name), printable(book.campaign.pack_version.name))
    package.add("cover.jpg", drawn.jpeg)
    body = package.render("cover", lines=drawn.undrawn, width=cover.WIDTH, height=cover.HEIGHT, ink=cover.INK)
    package.add_page("Cover", body, name="cover.xhtml")


def _summaries(book: Book, package: Package) -> Entry:
    pages = Pages(package, Entry("The story so far"))
    if book.summaries:
        pages.write("chapter", entry=pages.entry)
    for number, html in book.summaries:
        pages.write("summary", number=number, text=pages.convert(html))
    pages.turn()
    return pages.entry


def _cast(book: Book, package: Package) -> Entry:
    pages = Pages(package, Entry("The cast"))
    if book.sheets:
        pages.write("chapter", entry=pages.entry)
    for sheet, facts in book.sheets:
        persona = sheet.character.persona
        portrait = package.add_picture(persona.portrait.name or "") if persona else None
        pages.write("character", sheet=sheet, persona=persona, facts=facts, portrait=portrait)
    pages.turn()
    return pages.entry


def _threats(book: Book, package: Package) -> Entry:
    pages = Pages(package, Entry("Threats"))
    if book.fronts:
        pages.write("chapter", entry=pages.entry)
    for front, threats in book.fronts:
        pages.write("front", front=front, book=book)
        for whole in threats:
            pages.write("threat", threat=whole.view, whole=whole)
    pages.turn()
    return pages.entry


def _maps(book: Book, package: Package) -> Entry:
    """The small copies, since an e-reader's screen has no more pixels than they do."""
    pages = Pages(package, Entry("Maps"))
    if book.maps:
        pages.write("chapter", entry=pages.entry)
    for page_map, pins in book.maps:
        pages.write("map", map=page_map, pins=pins, picture=package.add_picture(page_map.small.file.name or ""))
    pages.turn()
    return pages.entry


def _add_lists(package: Package, title_page: Entry, body: list[Entry]) -> None:
    """The contents, in the forms for new and old e-readers, and the list of all files."""
    entries = [title_page, *body]
    start = (body or entries)[0].files[0]
    package.add_page("Contents", package.render("contents", entries=entries, start=start), name="contents.xhtml")
    package.add("contents.ncx", package.render("ncx", entries=entries))
    order = ["cover.xhtml", *title_page.files, "contents.xhtml", *_files_in(body)]
    modified = f"{timezone.now().astimezone(UTC):%Y-%m-%dT%H:%M:%SZ}"
    package.add("package.opf", package.render("package", package=package, order=order, modified=modified))


def _files_in(entries: list[Entry]) -> Iterator[str]:
    for entry in entries:
        yield from entry.files
        yield from _files_in(entry.children)
