"""Building the view of a sheet for one reader."""

from functools import cached_property

from campaigns.models import Member
from campaigns.packs import pack_of
from characters import view_types
from characters.access import can_edit
from characters.field_handles import handle_of
from characters.ledger import Roster, keys_owned_by
from characters.models import Character
from characters.section_views import improvement_views, section_views
from rulebook import field_types, fields, sections
from rulebook.built_in_fields import BUILT_IN, CONDITIONS_ALWAYS_OFFERED
from rulebook.dice import FixedDice
from rulebook.engine.actions import spend_frame
from rulebook.engine.bonuses import describe
from rulebook.engine.choices import listed as list_options
from rulebook.engine.scope import Scope
from rulebook.engine.weapons import tags_named
from rulebook.engine.world import World
from rulebook.format.mechanisms import Boxes
from rulebook.format.sheet import Spell, Tie
from rulebook.sheets import Held, Item, Modifier, Sheet, all_owned_by, harm_of, has_boxes, level_of
from rulebook.standing import standing_modifiers

# The first option of a list that may be left empty.
_NONE = {"none": "None"}


class Describer:
    """Builds views of a campaign's sheets, leaving out what `member` may not see."""

    def __init__(self, member: Member, roster: Roster) -> None:
        self.member = member
        self.roster = roster
        self.pack = pack_of(member.campaign)
        self.world = World(self.pack, roster.sheets(), FixedDice(1), by_gm=member.is_gm)

    @cached_property
    def known(self) -> list[Character]:
        if self.member.left_at:
            return []
        return [self.roster.characters[sheet.key] for sheet in self.world.known]

    def name_of(self, key: str) -> str:
        return self.world.name_of(key, gm=self.member.is_gm)

    def numbers_shown(self, character: Character) -> bool:
        sheet = self.world.sheets[character.key]
        return self.member.is_gm or (sheet.shown and not sheet.hidden)

    def may_know(self, value: object) -> bool:
        """Holds, modifiers and entries remember who saw them made."""
        if not isinstance(value, dict):
            return True
        return self.member.hears(str(value.get("audience", "")))

    def sheet(self, character: Character) -> view_types.SheetView:
        view = self.brief(character)
        if not view.numbers_shown:
            return view
        pack = self.pack
        sheet = self.world.sheets[character.key]
        view.move_picks_left = sections.move_picks_left(pack, sheet)
        view.sections = section_views(self.world, sheet, self.member, self._id_of, with_private=view.private_shown)
        replaced = [section.id for section in view.sections]
        texts = [text for text in pack.texts if sheet.kind in text.kinds and text.id not in replaced]
        view.texts = [_words(sheet, f"text.{text.id}", text.name, text.text) for text in texts] + view.texts
        view.load_max = sections.most_load(pack, sheet)
        for _, spell in sorted(sheet.under("spell").items()):
            view.spells.append(Spell.model_construct(**spell))
        known_moves = sheet.under("move")
        view.moves = [move for move in pack.moves if move.id in known_moves]
        if sheet.is_pc:
            self._add_advancement(view, sheet)
            view.ties = {tie.name: self._ties(sheet, tie) for tie in pack.ties}
            view.improvements = improvement_views(self.world, sheet)
            view.owned = [self.roster.characters[owned.key] for owned in self._known_owned_by(sheet)]
        if view.private_shown:
            view.waiting_gains = self._waiting_gains(sheet)
        return view

    def brief(self, character: Character) -> view_types.SheetView:
        """What a card in a list shows: numbers, conditions, details, gear, holds and bonuses."""
        private_shown = can_edit(self.member, character)
        is_editable = private_shown or character.key in self._owned_keys
        view = view_types.SheetView(character, self.numbers_shown(character), is_editable, private_shown=private_shown)
        if not view.numbers_shown:
            return view
        pack = self.pack
        sheet = self.world.sheets[character.key]
        view.playbook = pack.playbook.get(sheet.fields.get("playbook", ""))
        view.stats = self._stats(sheet)
        for name in fields.numbers_on(pack, sheet):
            if private_shown or not fields.is_declared_private(name):
                view.numbers.append(self._number(sheet, name))
        view.harm = self._harm(sheet)
        view.conditions = self._conditions(sheet, of_a_thing=character.is_a_thing)
        self._add_declared_fields(view, sheet)
        if "gear" not in pack.without:
            view.gear = [self._gear(item) for item in sheet.gear()]
        view.load = sum(item.weight for item in view.gear)
        if private_shown:
            self._add_holds_and_modifiers(view, sheet)
        return view

    def table(self) -> view_types.TableView:
        pack = self.pack
        sheet = self.world.table
        rules = [_switch(sheet, f"rule.{rule.id}", rule.name, rule.text) for rule in pack.optional_rules]
        ticks = 0
        if pack.battle:
            ticks = pack.battle.incidental_ticks + pack.battle.concentrated_ticks
        tick = None
        enemy = ""
        if "battle.enemy" in sheet.fields:
            tick = sheet.number("battle.tick")
            enemy = self.name_of(sheet.fields["battle.enemy"])
        return view_types.TableView(
            pools=tuple(self._number(sheet, name) for name in fields.numbers_on(pack, sheet)),
            rules=tuple(rules),
            battle_tick=tick,
            battle_ticks=ticks,
            battle_enemy=enemy,
            sections=tuple(section_views(self.world, sheet, self.member, self._id_of, with_private=self.member.is_gm)),
        )

    def _id_of(self, key: str) -> int | None:
        return next((character.pk for character in self.known if character.key == key), None)

    def _known_owned_by(self, sheet: Sheet) -> list[Sheet]:
        return [owned for owned in all_owned_by(self.world.sheets, sheet) if self.member.is_gm or not owned.hidden]

    @cached_property
    def _owned_keys(self) -> set[str]:
        return keys_owned_by(self.member, self.roster, self.world.sheets)

    def _add_declared_fields(self, view: view_types.SheetView, sheet: Sheet) -> None:
        """All but the numbers, which `fields.numbers_on` lists together with the pack's tracks."""
        for field in fields.fields_on(self.pack, sheet):
            if field.private and not view.private_shown:
                continue
            if isinstance(field, field_types.Switch):
                view.conditions.append(_switch(sheet, field.key, field.heading, field.help))
            elif isinstance(field, field_types.Text):
                view.texts.append(_words(sheet, field.key, field.heading, self.pack.worded(field.help)))
            elif isinstance(field, field_types.Detail):
                view.details.append(self._detail(sheet, field))

    def _detail(self, sheet: Sheet, field: field_types.Detail) -> view_types.WordsView:
        stored = sheet.fields.get(field.key, "")
        if isinstance(field, field_types.Choice):
            return _choice(field, stored, field.options(self.pack))
        if isinstance(field, field_types.PackPart):
            parts = {part.id: part.name for part in field.parts(self.pack)}
            return _choice(field, stored, _NONE | parts)
        if isinstance(field, field_types.Link):
            characters = self._linkable(field)
            # A link to someone whom the reader may not pick reads as none, so that it gives nobody away.
            chosen = f"#{stored}" if f"#{stored}" in characters else ""
            return _choice(field, chosen, _NONE | characters)
        return _words(sheet, field.key, field.heading, field.help)

    def _linkable(self, field: field_types.Link) -> dict[str, str]:
        names = {}
        for other in self.world.known:
            if other.kind in field.offers and (self.member.is_gm or other.shown):
                names[f"#{other.key}"] = other.name
        return names

    def _stats(self, sheet: Sheet) -> list[view_types.NumberView]:
        if not sheet.is_pc and not sheet.under("stats"):
            return []
        highlighted = sheet.fields.get("highlighted", ())
        stats = []
        for stat in self.pack.stats:
            stats.append(self._number(sheet, f"stats.{stat.id}", stat.text, highlighted=stat.id in highlighted))
        return stats

    def _conditions(self, sheet: Sheet, *, of_a_thing: bool) -> list[view_types.SwitchView]:
        switches = []
        for condition in self.pack.condition.values():
            is_listed = condition in self.pack.conditions and not of_a_thing
            is_offered = is_listed or condition.id in CONDITIONS_ALWAYS_OFFERED
            if condition.id == "dead" and "death" in self.pack.without:
                is_offered = False
            if is_offered or sheet.has(condition.id):
                name = "Destroyed" if of_a_thing and condition.id == "dead" else condition.name
                switches.append(_switch(sheet, f"is.{condition.id}", name, condition.text))
        return switches

    def _number(self, sheet: Sheet, name: str, text: str = "", *, highlighted: bool = False) -> view_types.NumberView:
        least, most = fields.range_of(self.pack, sheet, name) or (0, 0)
        label = fields.label_of(self.pack, name, self.name_of)
        if name in self.pack.track:
            text = self.pack.track[name].text
        elif name in BUILT_IN:
            label = self.pack.worded(BUILT_IN[name].heading)
            text = BUILT_IN[name].help
        return view_types.NumberView(
            key=name,
            label=label[:1].upper() + label[1:],
            value=sheet.number(name),
            min=least,
            max=most,
            text=text,
            highlighted=highlighted,
            additions=self._standing_armor(sheet) if name == "armor" else (),
        )

    def _standing_armor(self, sheet: Sheet) -> tuple[tuple[str, int], ...]:
        additions = []
        for modifier in standing_modifiers(self.pack, sheet):
            if modifier.alters == "armor":
                additions.append((modifier.label, modifier.amount))
        return tuple(additions)

    def _harm(self, sheet: Sheet) -> view_types.HarmView:
        harm = self.pack.harm
        if harm.health:
            summary = _bar_summary(sheet, "health")
            if harm.health.shields and sheet.number("shield_max"):
                summary = f"{_bar_summary(sheet, 'shield')}, {summary}"
            return view_types.HarmView("health", summary, harm.text, amount=summary)
        if harm.boxes and has_boxes(self.pack, sheet):
            return self._harm_in_boxes(sheet, harm.boxes)
        filled = harm_of(self.pack, sheet)
        if harm.clock and sheet.is_pc:
            segments = tuple(harm.clock.segments)
            amount = f"{filled} of {len(segments)}"
            return view_types.HarmView("clock", f"harm {amount}", harm.text, filled, segments, amount=amount)
        if not BUILT_IN["harm"].is_on(self.pack, sheet.kind):
            return view_types.HarmView("none", "")
        return view_types.HarmView("count", f"harm {filled}", filled=filled, amount=str(filled))

    def _harm_in_boxes(self, sheet: Sheet, boxes: Boxes) -> view_types.HarmView:
        tiers = []
        for tier in boxes.tiers:
            count = self._number(sheet, f"injuries.{tier.id}", tier.text)
            note = _words(sheet, f"injury.{tier.id}", f"{tier.name} injuries")
            tiers.append((count, note))
        scars = []
        if sheet.is_pc:
            for scar in boxes.scars:
                penalty = f"−1 {self.pack.stat[scar.stat].name}"
                scars.append(_switch(sheet, f"scar.{scar.id}", scar.name, penalty))
        filled = harm_of(self.pack, sheet)
        all_boxes = sum(tier.boxes for tier in boxes.tiers)
        amount = f"{filled} of {all_boxes}"
        return view_types.HarmView(
            model="boxes",
            summary=f"harm {amount}",
            amount=amount,
            text=self.pack.harm.text,
            filled=filled,
            tiers=tuple(tiers),
            scars=tuple(scars),
        )

    def _gear(self, item: Item) -> view_types.GearView:
        return view_types.GearView(
            id=item.id,
            name=item.name,
            rating="" if item.rating is None else str(item.rating),
            tags=tuple((name, self._tooltip(name)) for name in item.tags),
            note=item.note,
            empty=item.empty,
            spell=item.spell,
            uses=item.uses,
            most_uses=item.most_uses,
            weight=item.weight,
            armor=item.armor,
        )

    def _tooltip(self, tag_name: str) -> str:
        tags = tags_named(self.pack, [tag_name])
        if not tags:
            return ""
        tag = tags[0]
        if tag.kind:
            return f"{tag.kind.capitalize()}. {tag.text}"
        return tag.text

    def _add_advancement(self, view: view_types.SheetView, sheet: Sheet) -> None:
        rule = self.pack.advancement
        xp = sheet.number("xp")
        if rule.levels:
            view.level = level_of(self.pack, sheet)
            view.next_xp = min((level.xp for level in rule.levels if level.xp > xp), default=None)
        elif rule.every:
            # XP that was taken off and marked again earns nothing a second time.
            earned = max(xp // rule.every, sheet.number("advances"))
            view.next_xp = (earned + 1) * rule.every

    def _ties(self, sheet: Sheet, tie: Tie) -> list[view_types.NumberView]:
        numbers = []
        for other in self.known:
            can_be_tied = other.is_pc or (tie.with_npcs and other.kind == "npc")
            is_retired = other.persona and other.persona.retired_at
            if other.key == sheet.key or not can_be_tied or is_retired:
                continue
            number = view_types.NumberView(
                key=f"{tie.id}.#{other.key}",
                label=other.name,
                value=sheet.number(f"{tie.id}.{other.key}"),
                min=tie.min,
                max=tie.max,
                other_id=other.pk,
                with_an_npc=not other.is_pc,
            )
            numbers.append(number)
        return numbers

    def _add_holds_and_modifiers(self, view: view_types.SheetView, sheet: Sheet) -> None:
        for name, held in sheet.holds().items():
            if self.member.hears(held.audience):
                view.holds.append(self._hold(sheet, name, held))
        for name, modifier in sheet.modifiers().items():
            if self.member.hears(modifier.audience):
                view.modifiers.append(self._modifier(sheet, name, modifier))

    def _waiting_gains(self, sheet: Sheet) -> list[str]:
        described = []
        for gain in sheet.waiting_gains().values():
            if self.member.hears(gain.audience):
                described.append(fields.describe_gain(self.pack, gain.dump(), self.name_of))
        return described

    def _hold(self, sheet: Sheet, name: str, held: Held) -> view_types.HoldView:
        return view_types.HoldView(
            key=name,
            move_id=held.move,
            name=held.name,
            amount=held.amount,
            target=self.name_of(held.target) if held.target else "",
            spends=tuple(self._spends(sheet, name, held)),
        )

    def _spends(self, sheet: Sheet, name: str, held: Held) -> list[view_types.SpendView]:
        if held.move not in self.pack.move:
            return []
        frame, choose = spend_frame(self.world, sheet, name, held)
        offered = list_options(Scope(self.world, frame), choose)
        spends = []
        for number, (listed, option) in enumerate(zip(offered, choose.options, strict=True), 1):
            if listed.hidden:
                continue
            text = listed.text.full if self.member.is_gm else listed.text.open
            spends.append(view_types.SpendView(number, text, tuple(listed.needs), is_question=bool(option.asks)))
        return spends

    def _modifier(self, sheet: Sheet, name: str, modifier: Modifier) -> view_types.ModifierView:
        phrases = [describe(modifier, self.pack.harm.word)]
        if modifier.against:
            phrases.append(f"against {self.name_of(modifier.against)}")
        elif modifier.enemy_type.startswith("#"):
            # A character without a type is a type of its own: see `Sheet.enemy_type`.
            enemy = self.name_of(modifier.enemy_type.removeprefix("#"))
            phrases.append(f"against {enemy}")
        elif modifier.enemy_type:
            enemy_type = modifier.enemy_type.replace("-", " ")
            phrases.append(f"against any {enemy_type}")
        if modifier.uses and modifier.uses > 1:
            phrases.append(f"{modifier.uses} times")
        if modifier.last_turn is not None:
            phrases.append(_duration(modifier.last_turn - sheet.turn))
        return view_types.ModifierView(handle_of(name), modifier.label, ", ".join(phrases), modifier.conditional)


def _duration(turns_left: int) -> str:
    if turns_left <= 0:
        return "until the next post"
    if turns_left == 1:
        return "for 1 more turn"
    return f"for {turns_left} more turns"


def _bar_summary(sheet: Sheet, bar: str) -> str:
    most = sheet.number(f"{bar}_max")
    return f"{bar} {sheet.number(bar)} of {most}"


def _switch(sheet: Sheet, key: str, label: str, text: str) -> view_types.SwitchView:
    return view_types.SwitchView(key, label, on=key in sheet.fields, text=text)


def _words(sheet: Sheet, key: str, label: str, text: str = "") -> view_types.WordsView:
    typed = _as_typed(sheet.fields.get(key, ""))
    return view_types.WordsView(key, label, value=typed, shown=typed, text=text)


def _as_typed(stored: object) -> str:
    """What someone would type to set a field to this."""
    if isinstance(stored, dict):
        weaknesses = []
        for tag, how in stored.items():
            weaknesses.append(f"{tag} ap" if how == "ap" else f"{tag} +1")
        return ", ".join(weaknesses)
    if isinstance(stored, list):
        return ", ".join(stored)
    return str(stored)


def _choice(field: field_types.Detail, chosen: str, options: dict[str, str]) -> view_types.WordsView:
    """With nothing chosen, the first option stands."""
    value = chosen or next(iter(options))
    shown = "" if value == "none" else options.get(value, value)
    return view_types.WordsView(
        key=field.key, label=field.heading, value=value, shown=shown, text=field.help, choices=tuple(options.items())
    )
