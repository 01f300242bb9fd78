"""Storing what the engine returned: cards, ledger lines and prompts."""

from dataclasses import dataclass, field

from django.db.models import Q

from campaigns.models import Event, EventKind, Member, Persona
from moves.closure import close_prompts, close_rolls
from moves.game import Game, Spot
from moves.models import Prompt, PromptState, Roll, RollKind
from moves.overtaken import lapse_overtaken
from moves.stored_results import show_outcome, stamped
from rulebook.engine.card_text import names
from rulebook.engine.causes import is_earned
from rulebook.engine.data import Card, Change, Help, Offer, Result
from rulebook.engine.defenders import ATTACK_LANDED
from rulebook.engine.phases import finish
from rulebook.engine.tracks import advance
from rulebook.engine.world import World

# As much as Roll.title holds.
_LONGEST_TITLE = 200


@dataclass
class Recorder:
    """Gathers one run of the engine. Cards are saved as they come, and changes and prompts by `save`."""

    game: Game
    world: World
    spot: Spot
    version_id: int | None = None
    changes: list[tuple[Event, Change]] = field(default_factory=list)
    prompts: list[Prompt] = field(default_factory=list)
    # Aid for others' rolls, as (the helping roll, whose roll, the help). The caller lands these.
    helps: list[tuple[Roll | None, str, Help]] = field(default_factory=list)

    def new_roll(self, event: Event, kind: str, title: str, mover: str, **more: object) -> Roll:
        spot = self.spot
        return Roll(
            event=event,
            kind=kind,
            title=title[:_LONGEST_TITLE],
            thread_id=spot.thread_id,
            post_id=spot.post_id,
            slot=spot.slot,
            character=self.game.roster.characters.get(mover),
            pack_version_id=self.version_id or self.game.member.campaign.pack_version_id,
            **more,
        )

    def card(self, card: Card, *, parent: Roll | None = None, cause_id: int | None = None) -> Roll:
        """Store a move as two events, its costs and its outcome, so that late aid can redo the outcome alone."""
        event = self.game.event(EventKind.ROLL, self.spot, cause_id=cause_id, note=card.move.name)
        return self._card(card, event, parent)

    def _card(self, card: Card, event: Event, parent: Roll | None) -> Roll:
        move = card.move
        frame = card.rolled.frame
        outcome = self._event_after(event, EventKind.OUTCOME, move.name)
        kind = RollKind.RULE if move.by == "server" and not card.rolled.faces else RollKind.MOVE
        roll = self.new_roll(event, kind, move.name, frame.mover, parent=parent, move_id=move.id, label=frame.label)
        named = [self.world.sheets[key] for key in (*frame.targets, frame.ally) if key]
        roll.shown = {"targets": names([] if frame.forced else named).dump()}
        roll.takes_aid = bool(card.rolled.faces and move.roll and move.roll.bonuses)
        roll.is_open = bool(card.rolled.faces) and not card.outcome.harmed
        roll.lines = stamped(card.paid.lines, event.seq)
        if parent is None:
            card.rolled.memory, card.rolled.drawn = self.world.memory, self.world.drawn
        card.rolled.by_gm = self.world.by_gm
        self.word_outcome(roll, card, outcome)
        self._store(roll)
        self.result(card.paid, event, roll)
        self.result(card.outcome, outcome, roll)
        return roll

    def _event_after(self, cause: Event, kind: EventKind, note: str) -> Event:
        return self.game.event(kind, self.spot, cause_id=cause.pk, note=note)

    def _store(self, roll: Roll) -> None:
        roll.save()

    def word_outcome(self, roll: Roll, card: Card, outcome: Event) -> None:
        roll.outcome = outcome
        show_outcome(roll, self.world.pack, card, outcome.seq)

    def plain_card(
        self, result: Result, kind: str, title: str, *, mover: str = "", label: str = "", cause_id: int | None = None
    ) -> Roll:
        """A card for what is not a move: harm, a spend, an edit."""
        event_kind = EventKind.NOTE if kind == RollKind.NOTE else EventKind.ROLL
        event = self.game.event(event_kind, self.spot, cause_id=cause_id, note=title)
        roll = self.new_roll(event, kind, title, mover, label=label, lines=stamped(result.lines, event.seq))
        roll.shown = {"harmed": result.harmed or any(offer.kind == "harm" for offer in result.offers)}
        roll.save()
        self.result(result, event, roll)
        return roll

    def result(self, result: Result, event: Event, roll: Roll | None) -> None:
        """All but its lines, which the caller puts on the card."""
        self.changes += [(event, change) for change in result.changes]
        for topic, key in result.lapses:
            self._lapse(topic, key, event)
        for offer in result.offers:
            if prompt := self._prompt(offer, event, roll):
                self.prompts.append(prompt)
        for key, help_ in result.helps:
            self.helps.append((roll, key, help_.model_copy(update={"seq": event.seq})))
        for card in result.cards:
            if _has_anything_to_show(card):
                self._card(card, self._event_after(event, EventKind.ROLL, card.move.name), roll)
        for landing in result.landings:
            self.landing(landing, event, roll)
        if result.harmed and roll and roll.is_open:
            if roll.pk:
                close_rolls(Q(pk=roll.pk), event)
            roll.is_open = False

    def landing(self, landing: Result, attack: Event, roll: Roll | None) -> None:
        """A blow that can be redone alone has an event of its own, and its lines go on the attack's card."""
        event = self._event_after(attack, EventKind.OUTCOME, attack.note)
        if roll:
            roll.lines = [*roll.lines, *stamped(landing.lines, event.seq)]
            if roll.pk:
                roll.save(update_fields=["lines"])
        self.result(landing, event, roll)

    def save(self) -> None:
        self.game.roster.write(self.changes)
        lapse_overtaken(self.game, self.world, self.changes)
        Prompt.objects.bulk_create(self.prompts)
        if self.world.rewards_are_outdated:
            for event, change in self.changes:
                if change.field == "xp":
                    offer_rewards(self.game, {change.key}, note="Earned under the new rules", cause_id=event.pk)
        self.changes = []
        self.prompts = []

    def _lapse(self, topic: str, key: str, event: Event) -> None:
        self.prompts = [prompt for prompt in self.prompts if (prompt.topic, prompt.offer.get("about")) != (topic, key)]
        self._lapse_stored(topic, key, event)

    def _lapse_stored(self, topic: str, key: str, event: Event) -> None:
        stored = Prompt.objects.filter(campaign_id=event.campaign_id, state=PromptState.OPEN, topic=topic)
        close_prompts([prompt for prompt in stored if prompt.offer.get("about") == key], PromptState.LAPSED, event)

    def _player_to_ask(self, persona: Persona | None, offer: Offer) -> Member | None:
        """None sends a prompt to the GM, so that a secret stays one and nobody waits on an empty chair."""
        if persona is None or persona.owner is None:
            return None
        owner = persona.owner
        # What is earned waits for its player, however long they are gone.
        if is_earned(offer) and owner.hears(self.spot.watchers):
            return owner
        if not (owner.plays and persona.in_play):
            return None
        # A seat that nobody has claimed may be left a question between scenes, but must not hold up a thread.
        if owner.user_id is None and self.spot.place is not None:
            return None
        return owner if owner.hears(self.spot.watchers) else None

    def _prompt(self, offer: Offer, event: Event, roll: Roll | None) -> Prompt | None:
        character = self.game.roster.characters.get(offer.owner)
        owner = self._player_to_ask(character.persona, offer) if character else None
        is_theirs_alone = offer.kind == "call" or offer.handler == ATTACK_LANDED
        if character and owner is None and offer.optional and is_theirs_alone:
            return None
        return Prompt(
            campaign_id=event.campaign_id,
            event=event,
            roll=roll,
            thread_id=self.spot.thread_id,
            member=owner,
            character=character,
            pack_version_id=self.version_id or self.game.member.campaign.pack_version_id,
            kind=offer.kind,
            topic=offer.topic,
            optional=offer.optional,
            offer=offer.dump(),
        )


def _has_anything_to_show(card: Card) -> bool:
    has_effects = not (card.paid.is_empty and card.outcome.is_empty)
    has_text = bool(card.text and card.text.full)
    return bool(card.rolled.faces) or has_effects or has_text


def offer_rewards(game: Game, keys: set[str], *, note: str, cause_id: int | None = None) -> None:
    """Offer what these characters' XP has earned by today's rules, if it has not been offered yet."""
    if not keys:
        return
    world = game.world(Spot())
    for key in sorted(keys):
        advance(world, world.sheets[key])
    finish(world)
    if world.result.changes:
        recorder = Recorder(game, world, Spot())
        recorder.result(world.result, game.event(EventKind.SHEET, Spot(), cause_id=cause_id, note=note), None)
        recorder.save()
