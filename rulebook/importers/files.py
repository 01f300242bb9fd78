"""Whatever a GM hands over, to one reading: text, Foundry files, or a zip of either."""

import io
import re
import zipfile
import zlib
from collections.abc import Iterable, Iterator

from rulebook.errors import Refusal
from rulebook.importers.drafts import DraftSheet, Reading
from rulebook.importers.file_text import decode
from rulebook.importers.foundry import read_foundry
from rulebook.importers.foundry_sheet import looks_like_sheet, read_sheet
from rulebook.importers.text import MOST_CHARACTERS, MOST_MOVES, TOO_MANY, read_text
from rulebook.names import fold

MEGABYTE = 1024 * 1024
MOST_BYTES = 5 * MEGABYTE
"""Of all the files together, both as given and unzipped."""
MOST_ZIP_ENTRIES = 2_000
MOST_OTHERS = 10_000

READABLE = (".json", ".db", ".jsonl", ".toml", ".txt", ".md")
# The start of a JSON object, or of a list of them: '{"name"', '[{}'.
_JSON = re.compile(r'\s*(?:\[\s*)?\{\s*["}]')
_ZIP_STARTS = (b"PK\x03\x04", b"PK\x05\x06")
_LONGEST_SHOWN_PATH = 200


def read_files(files: Iterable[tuple[str, bytes]]) -> Reading:
    """Read (name, content) pairs. A file's kind is told from its content."""
    reader = _Reader()
    for name, data in files:
        if len(data) > MOST_BYTES:
            raise Refusal(f"{name} is over {MOST_BYTES // MEGABYTE} MB.")
        if data.startswith(_ZIP_STARTS):
            reader.read_zip(name, data)
        else:
            reader.spend(len(data))
            reader.read(name, decode(data, name))
    _join_playbooks(reader.reading)
    return reader.reading


def require_rules(reading: Reading) -> Reading:
    if reading.moves or reading.playbooks or reading.sheet != DraftSheet():
        return reading
    message = "No moves were found. A move reads like “When you…, roll+Stat. On a 10+, … On a 7–9, …”."
    if reading.unplaced:
        passage = reading.unplaced[0]
        is_prose = passage.first > 0
        if not is_prose:
            message += f" Left out: {passage.reason}"
    raise Refusal(message)


class _TooMuch(Refusal):
    """Ends the whole reading, where a broken file in a zip is only left out."""


class _Reader:
    def __init__(self) -> None:
        self.reading = Reading()
        self.bytes = 0
        self.prose = 0

    def spend(self, size: int) -> None:
        self.bytes += size
        if self.bytes > MOST_BYTES:
            raise _TooMuch(f"The files hold over {MOST_BYTES // MEGABYTE} MB once unzipped. Bring fewer at a time.")

    def read(self, name: str, text: str) -> None:
        if _JSON.match(text) or name.lower().endswith((".json", ".db")):
            for _ in read_foundry(text, name, self.reading):
                self.check_counts()
        elif looks_like_sheet(text) or name.lower().endswith(".toml"):
            read_sheet(text, name, self.reading)
        else:
            self.prose += len(text)
            if self.prose > MOST_CHARACTERS:
                raise _TooMuch(f"There are over {MOST_CHARACTERS:,} characters of text. Bring it in parts.")
            from_text = read_text(text, name)
            self.reading.moves += from_text.moves
            self.reading.unplaced += from_text.unplaced
            self.check_counts()

    def check_counts(self) -> None:
        if len(self.reading.moves) > MOST_MOVES:
            raise _TooMuch(TOO_MANY)
        if len(self.reading.unplaced) + len(self.reading.playbooks) > MOST_OTHERS:
            raise _TooMuch(f"The files hold over {MOST_OTHERS:,} things that are not moves. Bring fewer at a time.")

    def read_zip(self, name: str, data: bytes) -> None:
        for inner, content in self.unzip(name, data):
            try:
                self.read(inner, decode(content, inner))
            except _TooMuch:
                raise
            except Refusal as refusal:
                self.reading.leave_out(inner, refusal.message, name)

    def unzip(self, name: str, data: bytes) -> Iterator[tuple[str, bytes]]:
        try:
            with zipfile.ZipFile(io.BytesIO(data)) as archive:
                entries = archive.infolist()
                if len(entries) > MOST_ZIP_ENTRIES:
                    raise Refusal(f"{name} holds over {MOST_ZIP_ENTRIES:,} files.")
                if "word/document.xml" in archive.namelist() or "content.xml" in archive.namelist():
                    raise Refusal(f"{name} is a word processor's file. Copy the words out of it, or save it as text.")
                wanted = [entry for entry in entries if self.wants(entry, name)]
                self.spend(sum(entry.file_size for entry in wanted))
                for entry in wanted:
                    with archive.open(entry) as stream:
                        yield _shown(entry), stream.read(entry.file_size + 1)
        except (zipfile.BadZipFile, zlib.error, EOFError, OSError, ValueError, RuntimeError):
            raise Refusal(f"{name} is a damaged zip file, or needs a password.") from None

    def wants(self, entry: zipfile.ZipInfo, name: str) -> bool:
        path = entry.filename.lower()
        if path.endswith(("/", ".ds_store")) or "__macosx/" in path:
            return False
        if entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            # zipfile can't bound how much the other methods expand at one go.
            self.reading.leave_out(_shown(entry), "It is compressed in an unusual way. Zip it again.", name)
            return False
        if not path.endswith(READABLE):
            self.reading.leave_out(_shown(entry), "Not text, JSON, .db or TOML.", name)
        return path.endswith(READABLE)


def _shown(entry: zipfile.ZipInfo) -> str:
    printable = "".join(filter(str.isprintable, entry.filename))
    return printable[-_LONGEST_SHOWN_PATH:]


def _join_playbooks(reading: Reading) -> None:
    """Give each move the playbook that lists it, and report what a playbook lists that didn't come."""
    moves = {fold(move.name): move for move in reading.moves}
    for book in reading.playbooks:
        for name in book.granted + book.offered:
            if move := moves.get(fold(name)):
                move.playbook = move.playbook or book.name
            else:
                reading.leave_out(f"{book.name}: {name}", "The playbook lists it, but it is in none of the files.", "")
