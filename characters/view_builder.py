"""Building the view of a sheet for one reader."""

from campaigns.models import Member
from campaigns.packs import pack_of
from characters import view_types
from characters.access import can_edit
from characters.ledger import Roster
from characters.models import Character
from rulebook import fields
from rulebook.dice import FixedDice
from rulebook.engine.actions import spend_frame
from rulebook.engine.bonuses import describe
from rulebook.engine.choices import listed as list_options
from rulebook.engine.hand_edits import LEADERS
from rulebook.engine.scope import Scope
from rulebook.engine.weapons import tags_named
from rulebook.engine.world import World
from rulebook.format.sheet import Spell
from rulebook.sheets import Held, Item, Modifier, Sheet, harm_of, has_boxes, level_of


class Describer:
    def __init__(self, member: Member, roster: Roster) -> None:
        self.member = member
        self.roster = roster
        self.pack = pack_of(member.campaign)
        self.world = World(self.pack, roster.sheets(), FixedDice(1), by_gm=member.is_gm)
        self.known = [] if member.left_at else [roster.characters[sheet.key] for sheet in self.world.known]

    def name_of(self, key: str) -> str:
        return self.world.name_of(key, gm=self.member.is_gm)

    def numbers_shown(self, character: Character) -> bool:
        sheet = self.world.sheets[character.key]
        return self.member.is_gm or (sheet.shown and not sheet.hidden)

    def may_know(self, value: object) -> bool:
        """Holds and modifiers remember who saw them made."""
        return not isinstance(value, dict) or self.member.hears(str(value.get("audience", "")))

    def sheet(self, character: Character) -> view_types.SheetView:
        view = view_types.SheetView(character, self.numbers_shown(character), can_edit(self.member, character))
        if not view.numbers_shown:
            return view
        pack, sheet = self.pack, self.world.sheets[character.key]
        view.playbook = pack.playbook.get(sheet.fields.get("playbook", ""))
        if sheet.is_pc or sheet.under("stats"):
            lit = sheet.fields.get("highlighted", ())
            view.stats = [self._number(sheet, f"stats.{s.id}", s.text, highlighted=s.id in lit) for s in pack.stats]
        view.numbers = [self._number(sheet, name) for name in fields.numbers_on(pack, sheet)]
        view.harm = self._harm(sheet)
        view.conditions = [
            view_types.SwitchView(f"is.{one.id}", one.name, sheet.has(one.id), one.text)
            for one in pack.condition.values()
            if one in pack.conditions or sheet.has(one.id) or one.id == "dead"
        ]
        view.details = self._details(sheet)
        view.texts = [self._words(sheet, f"text.{t.id}", t.name, t.text) for t in pack.texts if sheet.kind in t.kinds]
        view.gear = [self._gear(item) for item in sheet.gear()]
        view.spells = [Spell.model_construct(**spell) for _, spell in sorted(sheet.under("spell").items())]
        view.moves = [move for move in pack.moves if f"move.{move.id}" in sheet.fields]
        if sheet.is_pc:
            self._advancement(view, sheet)
            view.ties = {tie.name: self._ties(sheet, tie.id, with_npcs=tie.with_npcs) for tie in pack.ties}
        if view.can_edit:
            view.texts.append(self._words(sheet, "text.notes", "Notes", "For this character’s player and the GM."))
            view.holds = [
                self._hold(sheet, k, held) for k, held in sheet.holds().items() if self.member.hears(held.audience)
            ]
            mods = sheet.modifiers().items()
            view.modifiers = [self._modifier(sheet, k, mod) for k, mod in mods if self.member.hears(mod.audience)]
        return view

    def table(self) -> view_types.TableView:
        pack, sheet = self.pack, self.world.table
        enemy = sheet.fields.get("battle.enemy")
        return view_types.TableView(
            pools=tuple(self._number(sheet, name) for name in fields.numbers_on(pack, sheet)),
            rules=tuple(
                view_types.SwitchView(f"rule.{rule.id}", rule.name, f"rule.{rule.id}" in sheet.fields, rule.text)
                for rule in pack.optional_rules
            ),
            battle_tick=sheet.number("battle.tick") if enemy else None,
            battle_ticks=pack.battle.incidental_ticks + pack.battle.concentrated_ticks if pack.battle else 0,
            battle_enemy=self.name_of(enemy) if enemy else "",
        )

    def _number(self, sheet: Sheet, name: str, text: str = "", *, highlighted: bool = False) -> view_types.NumberView:
        low, high = fields.range_of(self.pack, sheet, name) or (0, 0)
        label = fields.label_of(self.pack, name, self.name_of)
        text = self.pack.track[name].text if name in self.pack.track else text
        return view_types.NumberView(
            name, label[:1].upper() + label[1:], sheet.number(name), low, high, text, highlighted
        )

    def _words(
        self, sheet: Sheet, name: str, label: str, text: str = "", choices: dict[str, str] | None = None
    ) -> view_types.WordsView:
        stored = sheet.fields.get(name, "")
        if isinstance(stored, dict):
            stored = [f"{tag} {'ap' if how == 'ap' else '+1'}" for tag, how in stored.items()]
        value = ", ".join(stored) if isinstance(stored, list) else str(stored)
        if name in ("vehicle", "led_by") and value:
            value = f"#{value}" if choices and f"#{value}" in choices else ""
        if choices is None:
            return view_types.WordsView(name, label, value, value, text)
        value = value or next(iter(choices))
        return view_types.WordsView(
            name, label, value, choices.get(value, value) if value != "none" else "", text, tuple(choices.items())
        )

    def _harm(self, sheet: Sheet) -> view_types.HarmView:
        harm, filled = self.pack.harm, harm_of(self.pack, sheet)
        if harm.health:
            bars = ["shield", "health"] if harm.health.shields and sheet.number("shield_max") else ["health"]
            summary = ", ".join(f"{bar} {sheet.number(bar)} of {sheet.number(bar + '_max')}" for bar in bars)
            return view_types.HarmView("health", summary, harm.text)
        if harm.boxes and has_boxes(self.pack, sheet):
            tiers = tuple(
                (
                    self._number(sheet, f"injuries.{t.id}", t.text),
                    self._words(sheet, f"injury.{t.id}", f"{t.name} injuries"),
                )
                for t in harm.boxes.tiers
            )
            scars = tuple(
                view_types.SwitchView(
                    f"scar.{s.id}", s.name, f"scar.{s.id}" in sheet.fields, f"−1 {self.pack.stat[s.stat].name}"
                )
                for s in (harm.boxes.scars if sheet.is_pc else ())
            )
            summary = f"harm {filled} of {sum(tier.boxes for tier in harm.boxes.tiers)}"
            return view_types.HarmView("boxes", summary, harm.text, filled, tiers=tiers, scars=scars)
        if harm.clock and sheet.is_pc:
            segments = tuple(harm.clock.segments)
            return view_types.HarmView("clock", f"harm {filled} of {len(segments)}", harm.text, filled, segments)
        return (
            view_types.HarmView("none", "")
            if sheet.kind == "building"
            else view_types.HarmView("count", f"harm {filled}", "", filled)
        )

    def _details(self, sheet: Sheet) -> list[view_types.WordsView]:
        pack, details = self.pack, []

        def anyone(*kinds: str) -> dict[str, str]:
            fitting = [s for s in self.world.known if s.kind in kinds and (self.member.is_gm or s.shown)]
            return {"none": "None"} | {f"#{one.key}": one.name for one in fitting}

        if sheet.is_pc and pack.playbooks:
            books = {"none": "None"} | {book.id: book.name for book in pack.playbooks}
            details.append(self._words(sheet, "playbook", "Playbook", choices=books))
        if sheet.kind == "gang" and pack.groups:
            details.append(
                self._words(sheet, "size", "Size", choices={size.id: size.name for size in pack.groups.sizes})
            )
            if isinstance(pack.groups.holds_up_to, dict):
                leaders = {word: word.replace("-", " ").capitalize() for word in LEADERS} | {"none": "No leader"}
                details.append(self._words(sheet, "leader", "Leadership", choices=leaders))
            details.append(
                self._words(sheet, "led_by", "Led by", "A PC who leads it can fight with it.", anyone("pc", "npc"))
            )
        if sheet.kind in ("pc", "npc") and pack.vehicles:
            details.append(self._words(sheet, "vehicle", "Drives", choices=anyone("vehicle")))
        if pack.harm.health and pack.harm.health.shields:
            details.append(self._words(sheet, "shield_die", "Shield die", "Such as d6."))
        if not sheet.is_pc and pack.has_enemy_types:
            details.append(self._words(sheet, "type", "Enemy type", "Those of one type share their weaknesses."))
        if any(tag.effect in ("bane", "burn") for tag in pack.tags):
            details.append(
                self._words(sheet, "weak_to", "Weak to", "Tags between commas, such as: silver ap, fire +1.")
            )
        return [*details, self._words(sheet, "tags", "Tags", "Words between commas.")]

    def _gear(self, item: Item) -> view_types.GearView:
        def tooltip(name: str) -> str:
            found = tags_named(self.pack, [name])
            return (f"{found[0].kind.capitalize()}. " if found[0].kind else "") + found[0].text if found else ""

        rating = "" if item.rating is None else str(item.rating)
        tags = tuple((name, tooltip(name)) for name in item.tags)
        return view_types.GearView(item.id, item.name, rating, tags, item.note, item.empty, item.spell)

    def _advancement(self, view: view_types.SheetView, sheet: Sheet) -> None:
        rule, xp = self.pack.advancement, sheet.number("xp")
        if rule.levels:
            view.level = level_of(self.pack, sheet)
            view.next_xp = min((level.xp for level in rule.levels if level.xp > xp), default=None)
        elif rule.every:
            view.next_xp = (max(xp // rule.every, sheet.number("advances")) + 1) * rule.every

    def _ties(self, sheet: Sheet, tie_id: str, *, with_npcs: bool) -> list[view_types.NumberView]:
        tie = self.pack.tie[tie_id]
        return [
            view_types.NumberView(
                f"{tie_id}.#{other.key}",
                other.name,
                sheet.number(f"{tie_id}.{other.key}"),
                tie.min,
                tie.max,
                other_id=other.pk,
            )
            for other in self.known
            if other.key != sheet.key and (other.is_pc or (with_npcs and other.kind == "npc"))
            if not (other.persona and other.persona.retired_at)
        ]

    def _hold(self, sheet: Sheet, name: str, held: Held) -> view_types.HoldView:
        spends: tuple[view_types.SpendView, ...] = ()
        if held.move in self.pack.move:
            frame, choose = spend_frame(self.world, sheet, name, held)
            listed = list_options(Scope(self.world, frame), choose)
            spends = tuple(
                view_types.SpendView(
                    number, one.text.full if self.member.is_gm else one.text.open, tuple(one.needs), bool(option.asks)
                )
                for number, (one, option) in enumerate(zip(listed, choose.options, strict=True), 1)
                if not one.hidden
            )
        return view_types.HoldView(
            name, held.move, held.name, held.amount, self.name_of(held.target) if held.target else "", spends
        )

    def _modifier(self, sheet: Sheet, name: str, modifier: Modifier) -> view_types.ModifierView:
        what = [describe(modifier, self.pack.harm.word)]
        if modifier.against or modifier.enemy_type.startswith("#"):
            what.append(f"against {self.name_of(modifier.against or modifier.enemy_type[1:])}")
        elif modifier.enemy_type:
            what.append(f"against any {modifier.enemy_type.replace('-', ' ')}")
        if modifier.uses and modifier.uses > 1:
            what.append(f"{modifier.uses} times")
        if modifier.last_turn is not None:
            if modifier.last_turn <= sheet.turn:
                what.append("until the next post")
            else:
                what.append(
                    f"for {modifier.last_turn - sheet.turn} more turn{'s' * (modifier.last_turn - sheet.turn > 1)}"
                )
        return view_types.ModifierView(name, modifier.label, ", ".join(what), modifier.conditional)
