"""The book as one HTML file, with the site's styles and every picture inside it."""

import re
from base64 import b64encode
from typing import IO, Any

from django.conf import settings
from django.template.loader import get_template
from django.utils import timezone
from django.utils.safestring import mark_safe

from archives.book.contents import Book, Entry, read_file
from archives.snapshots import Progress, snapshot, unwatched
from campaigns.access import visible_personas
from campaigns.models import Member
from moves.card_html import card_html, inline_html
from threads.markup import COLOURS
from threads.markup.links import HTML_PICTURES

STYLES = ("base", "layout", "prose", "cards", "archives-book")
_SITE_PICTURES = re.compile(r'<img src="/[^>]*>')


def write_html(member: Member, out: IO[bytes], progress: Progress = unwatched) -> None:
    with snapshot():
        book = Book(member, progress)

        def write(part: str, **context: Any) -> None:
            page = get_template(f"archives/book.html#{part}")
            out.write(page.render({"book": book, "campaign": book.campaign, **context}).encode())

        faces = {one.pk: one.portrait.name for one in visible_personas(member).exclude(portrait="")}
        write("opening", styles=_styles(), now=timezone.now())
        # Each portrait is in the file once, however many posts show it.
        for key, name in faces.items():
            out.write(f'<style>.face-{key}{{background-image:url("{_address(name)}")}}</style>\n'.encode())
        write("contents", now=timezone.now())
        for chapter in book.chapters:
            write("chapter", chapter=chapter, note=mark_safe(_with_full_links(chapter.thread.note_html)))
            for entry in book.entries(chapter):
                persona = entry.view.persona
                earlier = [mark_safe(_with_full_links(_SITE_PICTURES.sub("", html))) for html in entry.rolled_on]
                face = persona.pk if persona and persona.pk in faces else None
                write("post", view=entry.view, body=_body(book, entry), rolled_on=earlier, face=face)
            out.write(b"</section>\n")
        write("closing", faces=faces)


def _styles() -> str:
    return mark_safe("".join((settings.BASE_DIR / "static" / "css" / f"{name}.css").read_text() for name in STYLES))


def _address(name: str | None) -> str:
    return f"data:image/webp;base64,{b64encode(read_file(name)).decode()}"


def _with_full_links(html: str) -> str:
    return html.replace('<a href="/', f'<a href="{settings.SITE_URL}/')


def _body(book: Book, entry: Entry) -> str:
    html, persona = _with_full_links(entry.body(card_html, inline_html)), entry.view.persona
    if persona and persona.colour in COLOURS:
        html = html.replace('<span class="speech">', f'<span class="speech colour-{persona.colour}">')
    return mark_safe(HTML_PICTURES.sub(lambda found: f'<img src="{_address(book.pictures.get(found[1]))}"', html))
