"""Someone who plays any pack at random, through the picker's forms and the prompts' controls."""

import contextlib
import random

from characters.ledger import Roster
from characters.sheet_views import sheets_for
from moves.models import Roll, RollKind
from play import answers, picker, posts, rolls, sheets
from rulebook.errors import Refusal
from rulebook.format.pack_files import builtin_pack
from rulebook.names import quoted


def cast_for(pack_id):
    pack = builtin_pack(pack_id)
    rating = {"damage": "d8"} if pack.harm.health else {"harm": 3}
    gear = {"blade": rating | {"tags": ["fast", "magical"]}, "gun": rating | {"tags": ["gun", "ranged", "hyperion"]}}
    pc = {
        "stats": {stat.id: 1 for stat in pack.stats},
        "gear": gear,
        "moves": [move.id for move in pack.moves if not move.basic and move.listed],
        "xp": 4,
        **{track.id: 6 for track in pack.tracks if "pc" in track.kinds},
        **({"highlighted": ["cool", "hard"]} if pack.advancement.highlights else {}),
        **({"health": 9, "shield": 2, "shield_die": "d4"} if pack.harm.health else {}),
    }
    cast = {"Ann": pc | {"hx": {"Bo": 3}}, "Bo": dict(pc), "Foe": {"kind": "npc", "armor": 1, "gear": gear}}
    if pack.groups:
        cast["Crew"] = {"kind": "gang", "size": "small", "led_by": "Ann", "gear": gear}
        cast["Mob"] = {"kind": "gang", "size": "medium", "gear": gear}
    if pack.vehicles:
        cast |= {"Bike": {"kind": "vehicle", "speed": 2}, "Truck": {"kind": "vehicle", "massive": 2}}
        cast["Ann"]["vehicle"], cast["Foe"]["vehicle"] = "Bike", "Truck"
    return cast


class RandomPlayer:
    def __init__(self, table, seed):
        self.table = table
        self.random = random.Random(seed)
        self.accepted = 0

    def roll(self, sides):
        return self.random.randint(1, sides)

    def fields(self):
        return {sheet.name: sheet.fields for sheet in Roster(self.table.campaign).sheets().values() if sheet.fields}

    def post(self, who, text):
        character = self.table.characters.get(who)
        with contextlib.suppress(Refusal):
            posts.publish(
                member=self.table.member(who),
                thread_id=self.table.scene.pk,
                persona_id=character.persona_id if character else None,
                text=text,
                dice=self,
            )
            self.accepted += 1

    def act(self):
        pick, who = self.random.choice, self.random.choice(["Ann", "Bo"])
        offered = picker.picker_for(member=self.table.member(who), persona_id=self.table.characters[who].persona_id)
        others = [name for name, _ in offered.others]
        if self.random.random() < 0.15:
            self.post("GM", f"/{pick(['harm', 'harm', 'heal'])} @{pick([who, *others])} {pick([0, 2, 5])}")
        elif offered.sheet.holds and self.random.random() < 0.6:
            hold = pick(offered.sheet.holds)
            friend = "Bo" if who == "Ann" else "Ann"
            self.post(who, f"/spend {hold.move_id} {pick(hold.spends).number} @{friend} @Foe")
        else:
            helping = [form for form in offered.moves if form.move.target.pc]
            self.post(
                who, self.command(pick(helping if helping and self.random.random() < 0.25 else offered.moves), others)
            )

    def command(self, form, others):
        pick, words = self.random.choice, [f"/move {form.move.id}"]
        if form.move.target.need != "none":
            words.append(f"@{others[0] if form.move.target.pc else pick(others)}")
        words += [f"+{pick(form.stats).value}"] if form.stats else []
        words += [f"with={quoted(pick(form.weapons).value)}"] if form.weapons else []
        words += [f"use={bonus.value}" for bonus in form.bonuses[:1]]
        words += [f"spend={form.spend[1]}"] if form.spend else []
        for one in form.inputs:
            if one.required or one.id == "hit":
                words.append(f"{one.id}={pick(one.choices) if one.choices else 2}")
        return " ".join(words)

    def answer_all(self, share=1.0):
        for _ in range(6):
            prompts = [(who, prompt) for who in ("Ann", "Bo", "GM") for prompt in self.table.prompts(who)]
            prompts = [pair for pair in prompts if pair[1].kind != "call" and self.random.random() < share]
            for who, prompt in prompts:
                with contextlib.suppress(Refusal):
                    self.answer(who, prompt)
            if not prompts:
                return

    def answer(self, who, prompt):
        possible = [option.number for option in prompt.options if not option.blocked for _ in range(option.stacks)]
        declines = prompt.may and self.random.random() < 0.4
        keys = [*[one.key for one in prompt.candidates if one.is_pc][:1], self.table.characters["Foe"].key]
        answers.answer_prompt(
            member=self.table.member(who),
            prompt_id=prompt.id,
            picks=[] if declines else self.random.sample(possible, min(prompt.most, len(possible))),
            names=keys[: len(prompt.needs)],
            text="So it is.",
            number=max(prompt.number[0], min(1, prompt.number[1])) if prompt.number else None,
            dice=self,
        )

    def edit_by_hand(self):
        view = self.random.choice(sheets_for(self.table.gm))
        number = self.random.choice([*view.stats, *view.numbers, *(n for ties in view.ties.values() for n in ties)])
        value = self.random.randint(number.min, min(number.max, 12))
        sheets.edit_sheet(member=self.table.gm, character_id=view.id, edits={number.key: str(value)})

    def standing(self):
        made = Roll.objects.filter(event__campaign=self.table.campaign, event__voided=False)
        return list(made.exclude(kind__in=[RollKind.NOTE, RollKind.RULE]).order_by("pk"))

    def void(self, roll):
        rolls.void(member=self.table.gm, roll_id=roll.pk, reason="a test", dice=self)
