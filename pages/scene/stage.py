"""A thread as one member stands in it: who is there, and what they owe."""

from dataclasses import dataclass
from typing import Any

from django.db.models import Exists, F, OuterRef, QuerySet
from django.utils.functional import cached_property

from campaigns.access import visible_personas
from campaigns.compiled import prepared
from campaigns.models import Member, Persona
from campaigns.packs import pack_of
from characters.sheet_views import table_for
from characters.view_types import TableView
from moves.access import addressed_to, open_prompts
from moves.cards import CardView, cards_for
from moves.models import Prompt
from moves.prompt_views import PromptView, prompt_views
from pages.scene.links import thread_url
from play.turns import answered_by_a_post
from threads import access
from threads.models import Thread

MOST_OWED = 12


@prepared
def _personas(member: Member, thread_id: int) -> QuerySet[Any]:
    cast = Thread.cast.through.objects.filter(thread_id=thread_id, persona_id=OuterRef("pk"))
    return visible_personas(member).annotate(in_cast=Exists(cast), sheet_id=F("character"))


@prepared
def _owed_in(member: Member, thread_id: int) -> QuerySet[Prompt]:
    prompts = open_prompts(member).filter(addressed_to(member), thread_id=thread_id, optional=False)
    return prompts.order_by("-pk")[:MOST_OWED]


@dataclass
class Stage:
    """Each part is fetched when first used, and only once."""

    member: Member
    thread: Thread

    def context(self) -> dict[str, Any]:
        return {"stage": self, "member": self.member, "thread": self.thread, "here": thread_url(self.thread)}

    def cards(self, post_ids: list[int]) -> dict[int, list[CardView]]:
        return cards_for(self.member, post_ids)

    @cached_property
    def personas(self) -> list[Any]:
        """Personas, each with `in_cast` and `sheet_id`."""
        found = _personas(self.member, self.thread.pk)
        return sorted(found, key=lambda one: (one.owner_id is None, one.name.casefold()))

    @cached_property
    def cast(self) -> list[Persona]:
        return [one for one in self.personas if one.in_cast]

    @cached_property
    def voices(self) -> list[Any]:
        """Whom the member can post as. A GM can speak for anyone, as when moving old posts in."""
        if not self.member.plays:
            return []
        theirs = [one for one in self.personas if self.member.is_gm or one.owner_id == self.member.pk]
        return [one for one in theirs if not (one.retired_at and self.thread.runs_commands)]

    @cached_property
    def own_characters(self) -> list[Any]:
        return [one for one in self.voices if one.owner_id == self.member.pk and one.sheet_id]

    @cached_property
    def party(self) -> list[Persona]:
        """The player characters who can be up next here."""
        playing = [one for one in self.personas if one.owner_id and one.sheet_id and one.in_play]
        return [one for one in playing if one.in_cast or not self.thread.is_limited]

    @cached_property
    def why_not_post(self) -> str:
        return access.why_not_post(self.member, self.thread)

    @property
    def can_manage(self) -> bool:
        return access.can_manage(self.member, self.thread)

    @cached_property
    def _owed(self) -> list[Prompt]:
        """The newest few. The home page and the GM's desk have them all."""
        return _owed_in(self.member, self.thread.pk)[::-1] if self.member.plays else []

    @cached_property
    def owed(self) -> list[PromptView]:
        # Those on a card are only linked to from here. Without options, nobody need be fetched for them to name.
        for row in self._owed:
            if row.roll and row.roll.post_id:
                row.offer = row.offer | {"options": []}
        return prompt_views(self.member, self._owed)

    @cached_property
    def answerable(self) -> list[PromptView]:
        """What a GM's post can settle."""
        rows = zip(self._owed, self.owed, strict=True)
        return [view for row, view in rows if self.member.is_gm and answered_by_a_post(row)]

    @cached_property
    def battle(self) -> TableView | None:
        if not (self.thread.is_scene and pack_of(self.member.campaign).battle):
            return None
        table = table_for(self.member)
        return None if table.battle_tick is None else table
