"""The book as Markdown: a zip file with a front page, a file a thread, and the pictures."""

import re
import zipfile
from collections.abc import Iterator
from html import escape
from typing import IO, Any
from urllib.parse import quote

from django.template.loader import get_template
from django.utils import timezone
from django.utils.text import slugify
from markdownify import MarkdownConverter

from archives.book.contents import Book, BookChapter, BookPost, read_file
from archives.book.links import with_full_links, with_pages_at, with_pictures_at, without_site_pictures
from archives.snapshots import Progress, snapshot, unwatched
from campaigns.models import Member
from moves.card_text import card_text, inline_text
from moves.cards import CardView
from threads.markup import fill_text, to_text
from threads.markup.links import HTML_PICTURES

_WRAPPING_BY_CLASS = {
    "ooc": "(({}))",
    "spoiler": "||{}||",
    "emote": "*{}*",
    "secret-label": "**{}:**",
    "secret": "⟦{}⟧",
}
# What Markdown would act on within a line, and the "&" of what looks like an entity, such as "&amp;".
_INLINE_MARKUP = re.compile(r"[\\`*_\[\]<>|~]|&(?=#?\w+;)")
# The sign that would make a line a list or a heading, as group 2: the "-" of "- x", or the "." of "1. x".
_STARTS_A_BLOCK = re.compile(r"^( *(?:[0-9]+(?=[.)](?: |$)))?)((?<=[0-9])[.)]|[-+=#])", re.MULTILINE)
_LONGEST_FILE_TITLE = 50
# A zip entry keeps its Unix permissions in the upper 16 bits.
_OWNER_READS_AND_WRITES = 0o600 << 16


class _Converter(MarkdownConverter):
    """Markdown has no secrets, asides or spoilers, so these are spelt out."""

    def escape(self, text: str, parent_tags: set[str]) -> str:
        """The library's own escaping would also litter every sentence that ends in a number."""
        return _STARTS_A_BLOCK.sub(r"\1\\\2", _INLINE_MARKUP.sub(r"\\\g<0>", text))

    def convert_span(self, el: Any, text: str, parent_tags: set[str]) -> str:
        # The library marks what is inside code with "_noformat".
        if not text.strip() or "_noformat" in parent_tags:
            return text
        for name in el.get("class", ()):
            if name in _WRAPPING_BY_CLASS:
                return _WRAPPING_BY_CLASS[name].format(text.strip())
        return text

    def convert_div(self, el: Any, text: str, parent_tags: set[str]) -> str:
        quoted = "\n".join(map(_quoted_line, text.strip().split("\n")))
        return f"\n\n{quoted}\n\n"

    convert_details = convert_div

    def convert_summary(self, el: Any, text: str, parent_tags: set[str]) -> str:
        return f"\n\n**{text.strip()}:**\n\n" if text.strip() else ""

    convert_cite = convert_summary

    def convert_img(self, el: Any, text: str, parent_tags: set[str]) -> str:
        description = self.escape(" ".join(el.get("alt", "").split()), parent_tags)
        return f"![{description}]({el['src']})"


def _quoted_line(line: str) -> str:
    return f"> {line}" if line else ">"


def _picture_file(token: str) -> str:
    return f"pictures/{token}.webp"


def to_markdown(html: str) -> str:
    html = with_full_links(without_site_pictures(html))
    html = with_pictures_at(html, _picture_file)
    converter = _Converter(heading_style="atx", bullets="-", table_infer_header=True)
    try:
        return converter.convert(html).strip() + "\n\n"
    except RecursionError:
        # The library recurses into each tag, so a post nested hundreds deep keeps only its words.
        return converter.convert(escape(fill_text(to_text(html), {}))) + "\n\n"


def file_of(chapter: BookChapter) -> str:
    title = slugify(chapter.thread.title, allow_unicode=True)[:_LONGEST_FILE_TITLE] or "thread"
    return f"{chapter.number:03}-{title}.md"


def write_markdown(member: Member, out: IO[bytes], progress: Progress = unwatched) -> None:
    with snapshot(), zipfile.ZipFile(out, "w", zipfile.ZIP_DEFLATED) as file:
        book = Book(member, progress)
        files = [(chapter, file_of(chapter)) for chapter in book.chapters]
        file.writestr("README.md", _part("front", book=book, campaign=book.campaign, files=files, now=timezone.now()))
        pictures = {token for kept in book.written_ahead for token in kept.pictures}
        pictures.update(page_map.large.token for page_map, _ in book.maps)
        pages = {chapter.page.get_absolute_url(): quote(name) for chapter, name in files if chapter.page}
        for chapter, name in files:
            with file.open(_zip_entry(name), "w", force_zip64=True) as text:
                for piece in _chapter(book, chapter, pictures, pages):
                    text.write(piece.encode())
        for token in sorted(pictures & book.pictures.keys()):
            file.writestr(_picture_file(token), read_file(book.pictures[token]), zipfile.ZIP_STORED)


def _zip_entry(name: str) -> zipfile.ZipInfo:
    entry = zipfile.ZipInfo(name, timezone.localtime().timetuple()[:6])
    entry.compress_type = zipfile.ZIP_DEFLATED
    entry.external_attr = _OWNER_READS_AND_WRITES
    return entry


def _html(part: str, **context: Any) -> str:
    return str(get_template(f"archives/plain.html#{part}").render(context))


def _part(part: str, **context: Any) -> str:
    """Names and titles go the same way as posts, so that what looks like markup in them is escaped."""
    return to_markdown(_html(part, **context))


def _chapter(book: Book, chapter: BookChapter, pictures: set[str], pages: dict[str, str]) -> Iterator[str]:
    yield _part("chapter", thread=chapter.thread)
    for post in book.entries(chapter):
        pictures.update(HTML_PICTURES.findall(post.view.stored_html))
        yield _post(post, pages)


def _post(post: BookPost, pages: dict[str, str]) -> str:
    body = with_pages_at(post.body(_card, _inline), pages)
    return _part("post", view=post.view, rolled_on=post.rolled_on, body=body)


def _card(card: CardView) -> str:
    return _html("card", text=card_text(card))


def _inline(card: CardView) -> str:
    return escape(inline_text(card))
