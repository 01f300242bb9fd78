"""A thread as one member sees it: who is in it, whom they can post as, and what they owe there."""

from dataclasses import dataclass
from typing import Any

from django.db.models import BooleanField, Exists, ExpressionWrapper, F, OuterRef, Q, QuerySet
from django.utils.functional import cached_property

from campaigns.access import visible_personas
from campaigns.compiled import prepared
from campaigns.models import Member, Persona
from campaigns.packs import pack_of
from characters.near_roster import near_roster
from characters.sheet_views import table_for
from characters.view_types import TableView
from moves.access import NOT_IN_VIEWS, addressed_to, open_prompts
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
    is_dead = ExpressionWrapper(Q(character__fields__has_key="is.dead"), output_field=BooleanField())
    personas = visible_personas(member).annotate(in_cast=Exists(cast), is_dead=is_dead)
    if not member.is_gm:
        # Only a GM can speak as the NPCs who are not in the cast, and there may be hundreds.
        personas = personas.filter(Q(in_cast=True) | Q(owner__isnull=False))
    # Nothing on the stage shows these, and they are slow to convert.
    personas = personas.defer("created_at", "languages")
    return personas.annotate(sheet_id=F("character"), sheet_key=F("character__key"))


@prepared
def _owed_in(member: Member, thread_id: int) -> QuerySet[Prompt]:
    prompts = open_prompts(member).filter(addressed_to(member), thread_id=thread_id, optional=False)
    return prompts.defer(*NOT_IN_VIEWS).order_by("-pk")[:MOST_OWED]


@dataclass
class ThreadStage:
    """What a thread's page, composer and cards share. Each part is fetched when first used, and only once."""

    member: Member
    thread: Thread

    def context(self) -> dict[str, Any]:
        return {"stage": self, "member": self.member, "thread": self.thread, "here": thread_url(self.thread)}

    def cards(self, post_ids: list[int]) -> dict[int, list[CardView]]:
        return cards_for(self.member, post_ids)

    @cached_property
    def personas(self) -> list[Any]:
        """Those that the member may know of, each with what `_personas` adds. Those with a player come first."""
        personas = _personas(self.member, self.thread.pk)
        return sorted(personas, key=lambda persona: (persona.owner_id is None, persona.name.casefold()))

    @cached_property
    def cast(self) -> list[Any]:
        return [persona for persona in self.personas if persona.in_cast]

    @cached_property
    def voices(self) -> list[Any]:
        """Whom the member can post as. A GM can speak for anyone, as when moving old posts in."""
        if not self.member.plays:
            return []
        voices = []
        for persona in self.personas:
            if persona.retired_at and self.thread.runs_commands:
                continue
            if self.member.is_gm or persona.owner_id == self.member.pk:
                voices.append(persona)
        return voices

    @cached_property
    def own_characters(self) -> list[Any]:
        return [persona for persona in self.voices if persona.owner_id == self.member.pk and persona.sheet_id]

    @cached_property
    def party(self) -> list[Persona]:
        """The player characters who can be up next here."""
        party = []
        for persona in self.cast if self.thread.is_limited else self.personas:
            if persona.owner_id and persona.sheet_id and persona.in_play and not persona.is_dead:
                party.append(persona)
        return party

    @cached_property
    def why_not_post(self) -> str:
        return access.why_not_post(self.member, self.thread)

    @property
    def can_manage(self) -> bool:
        return access.can_manage(self.member, self.thread)

    @cached_property
    def _owed(self) -> list[Prompt]:
        """The newest few, oldest first. The inbox and the GM's desk have them all."""
        if not self.member.plays:
            return []
        newest_first = _owed_in(self.member, self.thread.pk)
        return newest_first[::-1]

    @cached_property
    def owed(self) -> list[PromptView]:
        # A prompt that is on a card is answered there, and this list only links to it. Dropping its options (in
        # memory only) saves the query for the characters whom an option might ask the member to name.
        for prompt in self._owed:
            if prompt.roll and prompt.roll.post_id:
                prompt.offer = prompt.offer | {"options": []}
        return prompt_views(self.member, self._owed)

    @cached_property
    def answerable(self) -> list[PromptView]:
        """What a post can settle: for a player, only the questions that other characters have put to them."""
        answerable = []
        for prompt, view in zip(self._owed, self.owed, strict=True):
            if prompt.is_table_question or (self.member.is_gm and answered_by_a_post(prompt)):
                answerable.append(view)
        return answerable

    @cached_property
    def battle(self) -> TableView | None:
        """The table's own sheet, in a scene while the battle clock is running."""
        if not (self.thread.is_scene and pack_of(self.member.campaign).battle):
            return None
        table = table_for(self.member, near_roster(self.member))
        if table.battle_tick is None:
            return None
        return table
