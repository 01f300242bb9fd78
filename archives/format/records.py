"""The shape of each JSON column. What passes is stored exactly as it came."""

import json
from functools import cache
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, TypeAdapter, ValidationError

from archives.format.values import AUDIENCE, read_time
from rulebook.built_in_fields import BUILT_IN
from rulebook.engine.card_text import Term, Text
from rulebook.engine.data import Line, Listed, Offer, Rolled
from rulebook.errors import Refusal
from rulebook.format.base import Kind, Spell
from rulebook.format.sheet import TieQuestion
from rulebook.sections import ENTRY, EXTRA_MOVES, EXTRA_PICKS, OWN_SECTION, TICKED, Entry, OwnSection, Ticked
from rulebook.sheets import GIVEN_AS, OPEN_QUESTION, WAITING_GAIN, Held, Item, Modifier, Record, WaitingGain
from threads.later_posts import LoveLetter, PickedCommand
from threads.models import PartKind
from threads.post_store import MOST_PARTS

# How much of a place or a name from the archive is quoted in a refusal.
_LONGEST_PLACE = 100
_LONGEST_NAME = 60

Audience = Annotated[str, Field(pattern=AUDIENCE)]
PartNumber = Annotated[int, Field(ge=0, lt=MOST_PARTS)]
Count = Annotated[int, Field(ge=0, le=10_000)]
Nothing = Annotated[dict[str, None], Field(max_length=0)]


class Edit(Record):
    at: Annotated[str, AfterValidator(read_time)]
    audience: Audience
    rolled_for: Audience | None


class OldPart(BaseModel):
    model_config = ConfigDict(extra="forbid", defer_build=True)

    number: PartNumber
    inside: PartNumber | None
    kind: PartKind
    label: str
    frame: str
    audience: Audience
    # Only in an earlier version of a world page.
    source: str = ""
    opener: str = ""
    closer: str = ""


class StampedLine(Line):
    seq: int


class Try(Record):
    side: Literal["aid", "interfere"]
    by: str
    seat: int
    seq: int


class RollDisplay(Record):
    """What `Roll.shown` holds."""

    targets: Text | Nothing = {}
    text: Text | Nothing = {}
    expression: str = ""
    faces: list[tuple[int, int, bool, bool]] = []
    terms: list[Term] = []
    tier_name: str = ""
    tone: str = ""
    near_miss: bool = False
    mode: str = ""
    harmed: bool = False
    void_reason: str = ""
    tries: list[Try] = []


class GivenAs(Record):
    name: str
    kind: Kind
    hidden: bool


class BoundedOption(Listed):
    stacks: Count = 1


class BoundedOffer(Offer):
    """Pages draw a control for each pick, so a huge count in an archive would make a huge page."""

    options: list[BoundedOption] = []  # type: ignore[assignment]
    least: Count = 1
    most: Count = 1


SHAPES: dict[str, Any] = {
    "campaigns.Persona.languages": list[str],
    "threads.Post.edits": list[Edit],
    "threads.Part.commands": dict[Annotated[str, Field(pattern="^[0-9]{1,9}$")], str],
    "threads.Revision.parts": list[OldPart],
    "threads.LaterScene.cast": list[str],
    "threads.LaterPost.command": PickedCommand,
    "threads.LaterPost.up_next": list[str],
    "threads.LaterPost.letter": LoveLetter,
    "characters.Character.fields": dict[str, Any],
    # These two, and the values above, are checked by the name of the sheet's field.
    "characters.Change.before": Any,
    "characters.Change.after": Any,
    "moves.Roll.shown": RollDisplay,
    "moves.Roll.lines": list[StampedLine],
    "moves.Roll.rolled": Rolled | Nothing,
    "moves.Prompt.offer": BoundedOffer,
    "moves.Prompt.picks": list[int],
}
# By the part of a field's name that comes before the dot, as in "stats.cool".
_SHEET_SHAPES: dict[str, Any] = {
    "gear": Item,
    "hold": Held,
    "mod": Modifier,
    WAITING_GAIN: WaitingGain,
    "spell": Spell,
    TICKED: Ticked,
    ENTRY: Entry,
    OWN_SECTION: OwnSection,
    EXTRA_PICKS: int,
    EXTRA_MOVES: int,
    GIVEN_AS: GivenAs,
    OPEN_QUESTION: TieQuestion,
    "text": str,
    "injury": str,
    "stats": int,
    "injuries": int,
}
_PLAIN: Any = int | str | Literal[True] | list[str]


@cache
def _adapter(shape: Any) -> TypeAdapter[Any]:
    return TypeAdapter(shape)


def check_shape(shape: Any, value: Any) -> None:
    try:
        # Only in JSON mode does a strict check take a list for a tuple.
        _adapter(shape).validate_json(json.dumps(value), strict=True)
    except ValidationError as error:
        first = error.errors(include_url=False, include_input=False)[0]
        fault = "has the wrong shape"
        if place := ".".join(map(str, first["loc"])):
            fault += f" at {place[:_LONGEST_PLACE]}"
        raise Refusal(f"{fault}: {first['msg']}") from None


def check_sheet_field(name: str, value: Any) -> None:
    shape = _SHEET_SHAPES.get(name.partition(".")[0], _PLAIN)
    if name in BUILT_IN:
        shape = BUILT_IN[name].stored_as
    try:
        check_shape(shape, value)
    except Refusal as refusal:
        raise Refusal(f"the sheet’s “{name[:_LONGEST_NAME]}” {refusal.message}") from None
