"""The book as one HTML file, with the site's styles and every picture inside it."""

from base64 import b64encode
from typing import IO, Any

from django.conf import settings
from django.template.loader import render_to_string
from django.utils import timezone
from django.utils.safestring import mark_safe

from archives.book.contents import Book, BookPost, read_file
from archives.book.links import with_full_links, with_pages_at, with_pictures_at, without_site_pictures
from archives.book.written_ahead import Piece
from archives.snapshots import Progress, snapshot, unwatched
from campaigns.access import visible_personas
from campaigns.models import Member
from moves.card_html import card_html, inline_html
from threads.post_views import dress

STYLES = ("base", "layout", "prose", "cards", "maps", "archives-book")


def write_html(member: Member, out: IO[bytes], progress: Progress = unwatched) -> None:
    with snapshot():
        book = Book(member, progress)

        def write(part: str, **context: Any) -> None:
            html = render_to_string(f"archives/book.html#{part}", {"book": book, "campaign": book.campaign, **context})
            out.write(html.encode())

        faces = {persona.pk: persona.portrait.name for persona in visible_personas(member).exclude(portrait="")}
        write("opening", styles=_styles(), now=timezone.now())
        # Each portrait is in the file once, however many posts show it.
        for persona_id, file_name in faces.items():
            write("portrait", persona_id=persona_id, address=_data_address(file_name))
        pages = {each.page.get_absolute_url(): f"#thread-{each.number}" for each in book.chapters if each.page}
        write("contents", now=timezone.now())
        for chapter in book.chapters:
            write("chapter", chapter=chapter, note=mark_safe(with_full_links(chapter.thread.note_html)))
            for post in book.entries(chapter):
                persona = post.view.persona
                face = persona.pk if persona and persona.pk in faces else None
                write(
                    "post", view=post.view, body=_body(book, post, pages), rolled_on=_earlier_versions(post), face=face
                )
            write("chapter_end")
        for page_map, pins in book.maps:
            write("map", map=page_map, pins=pins, address=_data_address(page_map.large.file.name))
        write("closing", written_ahead=_with_their_pictures(book), faces=faces)


def _styles() -> str:
    folder = settings.BASE_DIR / "static" / "css"
    sheets = [(folder / f"{name}.css").read_text() for name in STYLES]
    return mark_safe("".join(sheets))


def _data_address(file_name: str | None) -> str:
    encoded = b64encode(read_file(file_name)).decode()
    return f"data:image/webp;base64,{encoded}"


def _with_their_pictures(book: Book) -> list[tuple[Piece, list[str]]]:
    pieces = []
    for piece in book.written_ahead:
        pieces.append((piece, [_data_address(book.pictures.get(token)) for token in piece.pictures]))
    return pieces


def _body(book: Book, post: BookPost, pages: dict[str, str]) -> str:
    html = with_full_links(with_pages_at(post.body(card_html, inline_html), pages))
    html = with_pictures_at(html, lambda token: _data_address(book.pictures.get(token)))
    # No picture is left for this to point at the site, so it only colours the speech.
    return dress(html, book.campaign.pk, post.view.persona)


def _earlier_versions(post: BookPost) -> list[str]:
    return [mark_safe(with_full_links(without_site_pictures(html))) for html in post.rolled_on]
