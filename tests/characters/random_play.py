"""Someone who plays any pack at random, through the picker's forms and the prompts' controls."""

import contextlib
import random

from characters.ledger import Roster
from characters.sheet_views import sheets_for
from moves.models import Roll, RollKind
from play import answers, picker, posts, rolls, sheets
from rulebook.errors import Refusal
from tests.support.any_pack import details_of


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
        pick = self.random.choice
        who = pick(["Ann", "Bo"])
        offered = picker.picker_for(member=self.table.member(who), persona_id=self.table.characters[who].persona_id)
        others = [name for name, _ in offered.others]
        if self.random.random() < 0.15:
            verb = pick(["harm", "harm", "heal"])
            target = pick([who, *others])
            amount = pick([0, 2, 5])
            self.post("GM", f"/{verb} @{target} {amount}")
        elif offered.sheet.holds and self.random.random() < 0.6:
            hold = pick(offered.sheet.holds)
            friend = "Bo" if who == "Ann" else "Ann"
            self.post(who, f"/spend {hold.move_id} {pick(hold.spends).number} @{friend} @Foe")
        else:
            helping = [form for form in offered.moves if form.move.target.pc]
            forms = offered.moves
            if helping and self.random.random() < 0.25:
                forms = helping
            self.post(who, self.command(pick(forms), others))

    def command(self, form, others):
        pick = self.random.choice
        words = [f"/move {form.move.id}"]
        if form.move.target.need != "none":
            target = others[0] if form.move.target.pc else pick(others)
            words.append(f"@{target}")
        return " ".join(words + details_of(form, pick))

    def answer_all(self, share=1.0):
        """Answer this share of the open prompts, and then of those that the answers open."""
        for _ in range(6):
            chosen = []
            for who in ("Ann", "Bo", "GM"):
                for prompt in self.table.prompts(who):
                    if prompt.kind != "call" and self.random.random() < share:
                        chosen.append((who, prompt))
            if not chosen:
                return
            for who, prompt in chosen:
                with contextlib.suppress(Refusal):
                    self.answer(who, prompt)

    def picks_for(self, prompt):
        if prompt.may and self.random.random() < 0.4:
            return []
        possible = []
        for option in prompt.options:
            if not option.blocked:
                possible += [option.number] * option.stacks
        return self.random.sample(possible, min(prompt.most, len(possible)))

    def answer(self, who, prompt):
        pcs = [candidate.key for candidate in prompt.candidates if candidate.is_pc]
        keys = [*pcs[:1], self.table.characters["Foe"].key]
        number = None
        if prompt.number:
            lowest, highest = prompt.number
            number = max(lowest, min(1, highest))
        answers.answer_prompt(
            member=self.table.member(who),
            prompt_id=prompt.id,
            picks=self.picks_for(prompt),
            names=keys[: len(prompt.needs)],
            text="So it is.",
            number=number,
            dice=self,
        )

    def edit_by_hand(self):
        view = self.random.choice(sheets_for(self.table.gm))
        numbers = [*view.stats, *view.numbers]
        for ties in view.ties.values():
            numbers += ties
        number = self.random.choice(numbers)
        value = self.random.randint(number.min, min(number.max, 12))
        sheets.edit_sheet(member=self.table.gm, character_id=view.id, edits={number.key: str(value)})

    def standing(self):
        made = Roll.objects.filter(event__campaign=self.table.campaign, event__voided=False)
        return list(made.exclude(kind__in=[RollKind.NOTE, RollKind.RULE]).order_by("pk"))

    def void(self, roll):
        rolls.void(member=self.table.gm, roll_id=roll.pk, reason="a test", dice=self)
