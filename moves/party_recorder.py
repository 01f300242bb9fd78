"""Storing a run of the engine that has a card for each of the party, in as few queries as a run with one."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import TypeVar

from django.db.models import Model

from campaigns.events import next_seq, record_events
from campaigns.models import Event, EventKind
from moves.closure import close_prompts
from moves.models import Prompt, PromptState, Roll
from moves.recorder import Recorder

Row = TypeVar("Row", bound=Model)


@dataclass
class PartyRecorder(Recorder):
    """Nothing is stored until `save`. Record no other event in between, as its cards already have their numbers."""

    # Each with what it points to, which can be set only once both have been saved.
    _events: list[tuple[Event, Event]] = field(default_factory=list)
    _rolls: list[tuple[Roll, Roll | None]] = field(default_factory=list)
    # By topic, and by the key of whom a prompt is about, the event that makes it lapse.
    _lapses: dict[tuple[str, str], Event] = field(default_factory=dict)

    def _event_after(self, cause: Event, kind: EventKind, note: str) -> Event:
        campaign = self.game.member.campaign
        event = Event(
            campaign=campaign,
            seq=next_seq(campaign) + len(self._events),
            kind=kind,
            actor=self.game.member,
            place_id=self.spot.thread_id,
            audience=self.spot.audience,
            about_id=self.spot.post_event_id,
            note=note,
        )
        self._events.append((event, cause))
        return event

    def _store(self, roll: Roll) -> None:
        self._rolls.append((roll, roll.parent))
        roll.parent = None

    def _lapse_stored(self, topic: str, key: str, event: Event) -> None:
        self._lapses.setdefault((topic, key), event)

    def save(self) -> None:
        record_events(self.game.member.campaign, [event for event, _ in self._events])
        Event.objects.bulk_update(_pointed(self._events, "cause"), ["cause"])
        Roll.objects.bulk_create(roll for roll, _ in self._rolls)
        Roll.objects.bulk_update(_pointed(self._rolls, "parent"), ["parent"])
        self._close_lapsed()
        self._events = []
        self._rolls = []
        self._lapses = {}
        super().save()

    def _close_lapsed(self) -> None:
        topics = {topic for topic, _ in self._lapses}
        stored = Prompt.objects.filter(campaign=self.game.member.campaign, state=PromptState.OPEN, topic__in=topics)
        by_event = defaultdict(list)
        for prompt in stored:
            if event := self._lapses.get((prompt.topic, prompt.offer.get("about"))):
                by_event[event].append(prompt)
        for event, prompts in by_event.items():
            close_prompts(prompts, PromptState.LAPSED, event)


def _pointed(pairs: Sequence[tuple[Row, Row | None]], link: str) -> list[Row]:
    """Those that have something to point to, with their `link` set to it."""
    rows = []
    for row, target in pairs:
        if target:
            setattr(row, link, target)
            rows.append(row)
    return rows
