"""What a row must hold beyond the types of its columns, and the columns that are worked out again."""

import re
from collections.abc import Callable, Mapping
from typing import Any, get_args

from archives.format.records import check_sheet_field
from campaigns.models import Campaign, Member, Persona, Session
from campaigns.themes import THEMES
from characters.models import Change, Character, Threat
from moves.models import Prompt
from moves.summaries import stored_html
from play.threats import MOST_SEGMENTS
from rulebook.errors import Refusal
from rulebook.format.base import Kind
from rulebook.sheets import TABLE
from threads.markup import holes, markers, to_text
from threads.markup.stored import clean_stored
from threads.models import FormerName, Part, Picture, Pin, Revision, Thread, ThreadKind, WorldPage
from threads.models.links import WHOLE_MAP
from threads.models.world import name_key
from threads.post_store import MOST_PARTS
from threads.search_words import index_words
from threads.thread_changes import note_html_of

MOST_NESTED_SECRETS = 20
# Seats stay below this, so that those added later still fit the nine digits that an archived audience allows.
_SEAT_LIMIT = 10**8


def _require(holds: object, otherwise: str) -> None:
    if not holds:
        raise Refusal(otherwise)


def _check_campaign(campaign: Campaign) -> None:
    _require(campaign.theme in THEMES, f"there is no theme “{campaign.theme}”")


def _check_member(member: Member) -> None:
    _require(0 < member.seat < _SEAT_LIMIT, "seats are numbered from 1")


def _check_persona(persona: Persona) -> None:
    _require(re.fullmatch("[a-z]*", persona.colour), "“colour” should be the name of one")


def _finish_thread(thread: Thread) -> None:
    thread.note_html = note_html_of(thread) if thread.note else ""


def _finish_session(session: Session) -> None:
    session.summary_html = stored_html(session)


def _finish_page(page: WorldPage) -> None:
    _require(re.fullmatch("[0-9a-f]{12}", page.token), "“token” should be 12 hexadecimal digits")
    _require(page.thread_id or page.persona_id, "a page has a thread or a character")
    _require(page.thread is None or page.thread.kind == ThreadKind.REFERENCE, "its thread should be a reference page")
    page.key = name_key(page.name)


def _finish_former_name(former: FormerName) -> None:
    former.key = name_key(former.name)


def _check_pin(pin: Pin) -> None:
    _require(re.fullmatch("[0-9a-f]{12}", pin.token), "“token” should be 12 hexadecimal digits")
    _require(max(pin.across, pin.down) <= WHOLE_MAP, f"“across” and “down” are at most {WHOLE_MAP:,}")
    _require(pin.label or pin.target_id, "a pin has a label or leads to a page")


def _check_picture(picture: Picture) -> None:
    _require(re.fullmatch("[0-9a-f]{24}", picture.token), "“token” should be 24 hexadecimal digits")


def _finish_part(part: Part) -> None:
    # A larger number would take another post's place in the search index.
    _require(part.number < MOST_PARTS, f"a post has at most {MOST_PARTS:,} parts")
    # The archive's HTML is not trusted, so it is cleaned, and all that derives from it is made again.
    part.frame = clean_stored(part.frame) if part.frame else ""
    if part.frame:
        part.html = holes.close_holes(part.frame, {})
    else:
        part.html = clean_stored(part.html)
    part.text = to_text(part.html)
    part.words = index_words(part.text)
    for kind, number in markers.ANY.findall(part.source):
        _require(kind == markers.HOLE or number in part.commands, "“source” marks a command that the part lacks")


def check_post(parts: list[Part]) -> None:
    """Editing and quoting follow the marks in `source`, which must lead to each inner part once."""
    _check_nesting([(part.number, part.inside) for part in parts])
    _check_marks([(part.number, part.inside, part.source) for part in parts])


def _check_marks(parts: list[tuple[int, int | None, str]]) -> None:
    """Each is a part's number, the number of the part that it is inside, and its source."""
    outer_of = {str(number): inside for number, inside, _ in parts}
    marked: set[str] = set()
    for number, _, source in parts:
        for inner in markers.HOLES.findall(source):
            belongs_here = inner not in marked and outer_of.get(inner) == number
            _require(belongs_here, "“source” marks a secret that is not inside the part")
            marked.add(inner)


def _check_nesting(parts: list[tuple[int, int | None]]) -> None:
    """Each pair is a part's number and the number of the part that it is inside, if any."""
    outer_of: Mapping[int, int | None] = dict(parts)
    _require(len(outer_of) == len(parts), "two parts of a post have one number")
    # Walk outwards from each part. Parts that are inside each other never end, and so count as too deep.
    for _, outer in parts:
        for _ in range(MOST_NESTED_SECRETS):
            if outer is None:
                break
            _require(outer in outer_of, "a part sits inside one that the post lacks")
            outer = outer_of[outer]
        _require(outer is None, f"secrets are nested over {MOST_NESTED_SECRETS} deep")


def _finish_revision(revision: Revision) -> None:
    _check_nesting([(part["number"], part["inside"]) for part in revision.parts])
    if any("source" in part for part in revision.parts):
        _require(all({"source", "opener", "closer"} <= part.keys() for part in revision.parts), "a part lacks its text")
        _check_marks([(part["number"], part["inside"], part["source"]) for part in revision.parts])
    revision.parts = [part | {"frame": clean_stored(part["frame"])} for part in revision.parts]


def _check_character(character: Character) -> None:
    _require(character.kind in (*get_args(Kind), TABLE), f"there is no kind of character “{character.kind}”")
    _require(re.fullmatch("[0-9a-z]+", character.key), "“key” should be small letters and digits")
    signs_of_table = (character.is_table, character.key == TABLE, character.persona_id is None)
    _require(all(signs_of_table) or not any(signs_of_table), "only the table’s own sheet has no persona")
    for name, value in character.fields.items():
        check_sheet_field(name, value)


def _check_change(change: Change) -> None:
    for value in (change.before, change.after):
        if value is not None:
            check_sheet_field(change.field, value)


def _check_threat(threat: Threat) -> None:
    _require(threat.filled <= threat.segments <= MOST_SEGMENTS, f"a clock has at most {MOST_SEGMENTS} segments to fill")


def _check_prompt(prompt: Prompt) -> None:
    _require(prompt.offer["kind"] == prompt.kind, "“offer” is for another kind of prompt")


# By model, what is run on each row before it is saved. It may refuse the row, or fill in its other columns.
FINISH: dict[type, Callable[[Any], None]] = {
    Campaign: _check_campaign,
    Member: _check_member,
    Persona: _check_persona,
    Thread: _finish_thread,
    Session: _finish_session,
    WorldPage: _finish_page,
    FormerName: _finish_former_name,
    Picture: _check_picture,
    Pin: _check_pin,
    Part: _finish_part,
    Revision: _finish_revision,
    Character: _check_character,
    Change: _check_change,
    Threat: _check_threat,
    Prompt: _check_prompt,
}
