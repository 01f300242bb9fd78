"""The book as Markdown: a zip file with a front page, a file a thread, and the pictures."""

import re
import zipfile
from collections.abc import Iterator
from html import escape
from typing import IO, Any

from django.conf import settings
from django.template.loader import get_template
from django.utils import timezone
from django.utils.text import slugify
from markdownify import MarkdownConverter

from archives.book.contents import Book, Chapter, Entry, read_file
from archives.snapshots import Progress, snapshot, unwatched
from campaigns.models import Member
from moves.card_text import card_text, inline_text
from moves.cards import CardView
from threads.markup import fill_text, to_text
from threads.markup.links import HTML_PICTURES

_AROUND = {"ooc": "(({}))", "spoiler": "||{}||", "emote": "*{}*", "secret-label": "**{}:**", "secret": "⟦{}⟧"}
_INLINE_MARKUP = re.compile(r"[\\`*_\[\]<>|~]|&(?=#?\w+;)")
_STARTS_A_BLOCK = re.compile(r"^( *(?:[0-9]+(?=[.)](?: |$)))?)((?<=[0-9])[.)]|[-+=#])", re.MULTILINE)
_SITE_PICTURES = re.compile(r'<img src="/[^>]*>')


class _Converter(MarkdownConverter):
    """Markdown has no secrets, asides or spoilers, so these are spelt out."""

    def escape(self, text: str, parent_tags: set[str]) -> str:
        """The library's own escaping would also litter every sentence that ends in a number."""
        return _STARTS_A_BLOCK.sub(r"\1\\\2", _INLINE_MARKUP.sub(r"\\\g<0>", text))

    def convert_span(self, el: Any, text: str, parent_tags: set[str]) -> str:
        around = next((_AROUND[name] for name in el.get("class", ()) if name in _AROUND), None)
        return around.format(text.strip()) if around and text.strip() and "_noformat" not in parent_tags else text

    def convert_div(self, el: Any, text: str, parent_tags: set[str]) -> str:
        lines = text.strip().split("\n")
        return "\n\n" + "\n".join(f"> {line}" if line else ">" for line in lines) + "\n\n"

    convert_details = convert_div

    def convert_summary(self, el: Any, text: str, parent_tags: set[str]) -> str:
        return f"\n\n**{text.strip()}:**\n\n" if text.strip() else ""

    convert_cite = convert_summary

    def convert_img(self, el: Any, text: str, parent_tags: set[str]) -> str:
        return f"![{self.escape(' '.join(el.get('alt', '').split()), parent_tags)}]({el['src']})"


def to_markdown(html: str) -> str:
    html = _SITE_PICTURES.sub("", html).replace('<a href="/', f'<a href="{settings.SITE_URL}/')
    html = HTML_PICTURES.sub(r'<img src="pictures/\1.webp"', html)
    converter = _Converter(heading_style="atx", bullets="-", table_infer_header=True)
    try:
        return converter.convert(html).strip() + "\n\n"
    except RecursionError:
        return converter.convert(escape(fill_text(to_text(html), {}))) + "\n\n"


def file_of(chapter: Chapter) -> str:
    return f"{chapter.number:03}-{slugify(chapter.thread.title, allow_unicode=True)[:50] or 'thread'}.md"


def write_markdown(member: Member, out: IO[bytes], progress: Progress = unwatched) -> None:
    with snapshot(), zipfile.ZipFile(out, "w", zipfile.ZIP_DEFLATED) as file:
        book = Book(member, progress)
        files = [(chapter, file_of(chapter)) for chapter in book.chapters]
        file.writestr("README.md", _part("front", book=book, campaign=book.campaign, files=files, now=timezone.now()))
        pictures: set[str] = set()
        for chapter, name in files:
            with file.open(_entry(name), "w", force_zip64=True) as text:
                for piece in _chapter(book, chapter, pictures):
                    text.write(piece.encode())
        for token in sorted(pictures & book.pictures.keys()):
            file.writestr(f"pictures/{token}.webp", read_file(book.pictures[token]), zipfile.ZIP_STORED)


def _entry(name: str) -> zipfile.ZipInfo:
    entry = zipfile.ZipInfo(name, timezone.localtime().timetuple()[:6])
    entry.compress_type, entry.external_attr = zipfile.ZIP_DEFLATED, 0o600 << 16
    return entry


def _html(part: str, **context: Any) -> str:
    return str(get_template(f"archives/plain.html#{part}").render(context))


def _part(part: str, **context: Any) -> str:
    """Names and titles go the same way as posts, so that what looks like markup in them is escaped."""
    return to_markdown(_html(part, **context))


def _chapter(book: Book, chapter: Chapter, pictures: set[str]) -> Iterator[str]:
    yield _part("chapter", thread=chapter.thread)
    for entry in book.entries(chapter):
        pictures.update(HTML_PICTURES.findall(entry.view.stored_html))
        yield _post(entry)


def _post(entry: Entry) -> str:
    return _part("post", view=entry.view, rolled_on=entry.rolled_on, body=entry.body(_card, _inline))


def _card(card: CardView) -> str:
    return _html("card", text=card_text(card))


def _inline(card: CardView) -> str:
    return escape(inline_text(card))
