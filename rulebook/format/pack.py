"""A whole pack."""

import re
from collections.abc import Iterator
from functools import cached_property, lru_cache
from typing import Annotated, Literal

from pydantic import BeforeValidator, Field

from rulebook.format.base import MOST_IN_LABEL, Id, Kind, Label, Part, Prose, Range, Word
from rulebook.format.effects import Assist, Bonus, Effect, Option, Turn
from rulebook.format.mechanisms import BattleClock, Groups, Harm, Vehicles
from rulebook.format.moves import Band, Move, lowest_first
from rulebook.format.sections import SheetSection
from rulebook.format.sheet import Advancement, Condition, Playbook, Stat, Tag, TextField, Tie, Track
from rulebook.names import fold

STANDARD_BANDS = [
    Band.model_construct(id="miss", name="Miss", max=6, tone="miss"),
    Band.model_construct(id="weak", name="Weak hit", min=7, max=9, tone="weak"),
    Band.model_construct(id="strong", name="Strong hit", min=10, tone="strong"),
]
# The engine sets these itself, so every pack has them. A pack may reword them.
ENGINE_CONDITIONS = ("stunned", "down", "dying", "dead", "broken", "hidden")
# "GM" with any "a" before it, or "XP". Quoted words are matched too, so that they can be passed over.
_USUAL_WORDS = re.compile(r"“[^”]*”|\b(?P<article>[Aa] )?(?P<gm>GM)(?=s?\b)|\b(?P<xp>XP)\b")
# How "an Overseer" and "an MC" begin.
_VOWEL_SOUND = re.compile(r"[AEIOUaeiou]|[FHLMNRSX][A-Z]")


def _unquoted(version: object) -> object:
    """Like any other number in a pack, the format's may be in quotes."""
    return 1 if version == "1" else version


class OptionalRule(Part):
    id: Word
    name: Label
    text: Prose = ""


class SessionStep(Part):
    move: Id
    run: Literal["for-each-pc", "once", "offer"] = "for-each-pc"


class SessionRules(Part):
    start: list[SessionStep] = []
    end: list[SessionStep] = []


class Section(Part):
    """A page of the rules reference that is not a move."""

    title: Label
    text: Prose


class GameMaster(Part):
    name: Label = "GM"
    """What the game calls them, without “the”."""
    principles: list[Label] = []
    moves: list[Label] = []
    """What they may do on a miss."""


class ThreatKind(Part):
    """What a GM can start a threat from."""

    id: Id
    name: Label
    impulse: Annotated[Prose, Field(max_length=MOST_IN_LABEL)] = ""
    """What such a threat wants, and does if nobody stops it."""
    moves: Annotated[list[Label], Field(max_length=20)] = []
    """What the GM may have it do on a miss."""


class NameList(Part):
    """Names that are suggested for a new NPC."""

    id: Id
    name: Label
    names: Annotated[list[Annotated[Label, Field(max_length=80)]], Field(max_length=1000)] = []


class MoveGroup(Part):
    """A heading for the moves that have its id among their `groups`."""

    id: Id
    name: Label
    text: Prose = ""


def typed_forms(move: Move) -> tuple[str, ...]:
    """Its id, name and aliases, as a command's words are compared with them."""
    return _folded(move.id, move.name, *move.aliases)


@lru_cache(maxsize=4096)
def _folded(*names: str) -> tuple[str, ...]:
    """Kept, since a post of many commands goes through the names of all the pack's moves for each."""
    return tuple(fold(name) for name in names)


class Pack(Part):
    format: Annotated[Literal[1], BeforeValidator(_unquoted)] = 1
    id: Id
    name: Label
    text: Prose = ""
    credit: Prose = ""
    licence: Prose = ""
    theme: Literal["rust", "vellum", "neon", "orbit", "ink", "plain"] = "ink"
    """The look that a new campaign starts with."""
    stats: Annotated[list[Stat], Field(max_length=30)] = []
    tracks: list[Track] = []
    ties: list[Tie] = []
    conditions: list[Condition] = []
    texts: list[TextField] = []
    tags: list[Tag] = []
    schools: list[Id] = []
    """Schools of spell. A pack without any has no spells."""
    bands: list[Band] = STANDARD_BANDS
    modifier_cap: Range | None = None
    """The least and most that may be added to the dice, all told."""
    harm: Harm = Harm.model_construct()
    groups: Groups | None = None
    vehicles: Vehicles | None = None
    battle: BattleClock | None = None
    advancement: Advancement = Advancement.model_construct()
    optional_rules: list[OptionalRule] = []
    session: SessionRules = SessionRules.model_construct()
    moves: Annotated[list[Move], Field(max_length=2000)] = []
    playbooks: list[Playbook] = []
    reference: list[Section] = []
    rulings: list[Prose] = []
    sections: list[SheetSection] = []
    gm: GameMaster = GameMaster.model_construct()
    move_groups: list[MoveGroup] = []
    threat_kinds: Annotated[list[ThreatKind], Field(max_length=100)] = []
    name_lists: Annotated[list[NameList], Field(max_length=30)] = []
    without: list[Literal["harm", "armor", "gear", "death", "xp"]] = []
    """What this game does not have, and so no page shows."""

    @cached_property
    def move(self) -> dict[str, Move]:
        return {move.id: move for move in self.moves}

    @cached_property
    def moves_with_forms(self) -> list[tuple[Move, tuple[str, ...]]]:
        return [(move, typed_forms(move)) for move in self.moves]

    @cached_property
    def stat(self) -> dict[str, Stat]:
        return {stat.id: stat for stat in self.stats}

    @cached_property
    def track(self) -> dict[str, Track]:
        return {track.id: track for track in self.tracks}

    @cached_property
    def common_sections(self) -> dict[str, SheetSection]:
        """Those that belong to no playbook or move. A track or a text is a section too."""
        sections = []
        for track in self.tracks:
            sections.append(SheetSection.model_construct(kind="counter", **track.model_dump(exclude={"reloads"})))
        for text in self.texts:
            # A released pack may have a text and a track of one id, since their fields are kept apart.
            if text.id not in self.track:
                sections.append(SheetSection.model_construct(kind="text", **text.model_dump()))
        return {section.id: section for section in (*sections, *self.sections)}

    @cached_property
    def section(self) -> dict[str, SheetSection]:
        """Every section by id. Playbooks may each have one of the same id and kind, and this holds the first."""
        sections = dict(self.common_sections)
        for section in self.all_sections():
            sections.setdefault(section.id, section)
        return sections

    def all_sections(self) -> Iterator[SheetSection]:
        """Those that are written as sections, whoever they belong to."""
        yield from self.sections
        for book in self.playbooks:
            yield from book.sections
        for move in self.moves:
            yield from move.sections

    @cached_property
    def moves_with_sections(self) -> list[Move]:
        return [move for move in self.moves if move.sections]

    @cached_property
    def has_worked_out_maximums(self) -> bool:
        maximums = [book.health for book in self.playbooks] + [section.max for section in self.all_sections()]
        return any(isinstance(most, str) for most in maximums)

    @cached_property
    def tie(self) -> dict[str, Tie]:
        return {tie.id: tie for tie in self.ties}

    @cached_property
    def playbook(self) -> dict[str, Playbook]:
        return {playbook.id: playbook for playbook in self.playbooks}

    @cached_property
    def condition(self) -> dict[str, Condition]:
        engine = {word: Condition(id=word, name=word.title(), pickable=False) for word in ENGINE_CONDITIONS}
        return engine | {condition.id: condition for condition in self.conditions}

    @cached_property
    def assists(self) -> tuple[Move | None, Move | None]:
        """The basic moves that aid, and that interfere with, a roll already made."""
        return self._first_assist(sign=1), self._first_assist(sign=-1)

    def worded(self, sentence: str) -> str:
        """One of the site's own sentences, with this game's words for "GM" and "XP". Not for what people wrote."""

        def own_word(usual: re.Match[str]) -> str:
            if usual["xp"]:
                return self.advancement.word
            if not usual["gm"]:
                return usual[0]
            article = usual["article"] or ""
            if article and _VOWEL_SOUND.match(self.gm.name):
                article = f"{article[0]}n "
            return article + self.gm.name

        return _USUAL_WORDS.sub(own_word, sentence)

    def group_of(self, move: Move) -> MoveGroup | None:
        """The heading that a move stands under: the first of the pack's that it belongs to."""
        return next((group for group in self.move_groups if group.id in move.groups), None)

    def improvements_for(self, playbook_id: str) -> list[Option]:
        """The playbook's own list, or else the pack's."""
        playbook = self.playbook.get(playbook_id)
        if playbook and playbook.improvements:
            return playbook.improvements
        return self.advancement.improvements

    def _first_assist(self, sign: int) -> Move | None:
        for move in self.moves:
            if not move.basic or move.rule:
                continue
            for assist in move.effects_of(Assist):
                if not assist.before_only and assist.amount * sign > 0:
                    return move
        return None

    @cached_property
    def counts_turns(self) -> bool:
        for effect in self._all_effects():
            if isinstance(effect, Turn):
                return True
            if isinstance(effect, Bonus) and effect.turns is not None:
                return True
        return False

    @cached_property
    def has_enemy_types(self) -> bool:
        return any(isinstance(effect, Bonus) and effect.against == "target-type" for effect in self._all_effects())

    def _all_effects(self) -> Iterator[Effect]:
        for move in self.moves:
            yield from move.all_effects()

    @property
    def kinds(self) -> list[Kind]:
        """The kinds of character that this game has rules for."""
        kinds: list[Kind] = ["pc", "npc"]
        if self.groups:
            kinds.append("gang")
        if self.vehicles:
            kinds.append("vehicle")
        if self.vehicles or "building" in self.harm.meanings:
            kinds.append("building")
        return kinds

    def bands_of(self, move: Move) -> list[Band]:
        """From the lowest total to the highest."""
        return sorted(move.bands or self.bands, key=lowest_first)

    def band_for(self, move: Move, total: int) -> Band:
        return next(band for band in self.bands_of(move) if band.holds(total))
