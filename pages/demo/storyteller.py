"""The few verbs that the sample's story is told in."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import timedelta
from inspect import cleandoc

from django.db.models import F

from campaigns.models import Event, Member, Persona, Session
from characters.models import Character
from moves.access import prompts_of
from moves.models import Prompt, PromptKind
from play import answers, posts, reactions, threads
from rulebook.dice import ScriptedDice
from rulebook.engine.effects import MAKE_A_MOVE
from threads.models import Post, Thread, WorldPage
from threads.unread import mark_read_to

GM = "GM"


def flowed(text: str) -> str:
    """Undo the source's line wrapping, which a post would keep, and curl its quotation marks."""
    # A pair of straight marks and what is between them: "Nine days" becomes “Nine days”.
    text = re.sub(r'"([^"]*)"', r"“\1”", text)
    text = text.replace("'", "’")
    paragraphs = cleandoc(text).split("\n\n")
    unwrapped = [" ".join(paragraph.split()) for paragraph in paragraphs]
    return "\n\n".join(unwrapped)


@dataclass
class Storyteller:
    """`who` is GM or a character's name. The dice are given, so that the story fits them."""

    members: dict[str, Member]
    characters: dict[str, Character] = field(default_factory=dict)

    @property
    def gm(self) -> Member:
        return self.members[GM]

    def personas(self, *names: str) -> list[int]:
        return [self.characters[name].persona_id or 0 for name in names]

    def scene(self, title: str, cast: Sequence[str], *, note: str = "", limited: bool = False) -> Thread:
        personas = self.personas(*cast)
        return threads.create_thread(member=self.gm, title=title, cast=personas, note=note, limited=limited)

    def post(
        self,
        thread: Thread,
        who: str,
        text: str,
        *,
        dice: Sequence[int] = (),
        up_next: Sequence[str] = (),
        makes_a_move: bool = False,
    ) -> Post:
        member = self.members.get(who, self.gm)
        persona_id = None
        if who != GM and thread.is_scene:
            persona_id = self.characters[who].persona_id
        settled = []
        if makes_a_move:
            owed = prompts_of([member]).filter(thread=thread, topic=MAKE_A_MOVE)
            settled = [prompt.pk for prompt in owed]
        post = posts.publish(
            member=member,
            thread_id=thread.pk,
            persona_id=persona_id,
            text=flowed(text),
            answers=settled,
            up_next=[self.characters[name].pk for name in up_next],
            dice=ScriptedDice(dice),
        )
        assert post
        mark_read_to(member, thread.pk, post.position)
        return post

    def react(self, thread: Thread, mark: str, *who: str) -> None:
        """To the thread's latest post."""
        post = Post.objects.filter(thread=thread).latest("position")
        for name in who:
            reactions.react(member=self.members[name], post_id=post.pk, mark=mark)

    def carry_on(self, post: Post, text: str) -> None:
        posts.carry_on(member=post.author, post_id=post.pk, text=flowed(text))

    def answer(
        self,
        who: str,
        *picks: int,
        naming: str = "",
        text: str = "",
        number: int | None = None,
        dice: Sequence[int] = (),
    ) -> None:
        """Answer the oldest thing that they owe, other than a post."""
        member = self.members[who]
        prompt = prompts_of([member]).filter(optional=False).exclude(kind=PromptKind.TURN)[0]
        answers.answer_prompt(
            member=member,
            prompt_id=prompt.pk,
            picks=picks,
            names=[self.characters[naming].key] if naming else (),
            text=flowed(text),
            number=number,
            dice=ScriptedDice(dice),
        )

    def catch_up(self) -> None:
        """Everyone reads all that they may."""
        self.gm.campaign.refresh_from_db()
        for thread in Thread.objects.filter(campaign=self.gm.campaign).select_related("place"):
            for member in self.members.values():
                if member.hears(thread.place.audience):
                    mark_read_to(member, thread.pk, self.gm.campaign.last_seq)

    def wait(self, hours: float) -> None:
        """Let time pass, by moving all that has happened into the past."""
        campaign = self.gm.campaign
        span = timedelta(hours=hours)
        Event.objects.filter(campaign=campaign).update(at=F("at") - span)
        Member.objects.filter(campaign=campaign).update(joined_at=F("joined_at") - span)
        Session.objects.filter(campaign=campaign).update(
            started_at=F("started_at") - span, ended_at=F("ended_at") - span
        )
        WorldPage.objects.filter(campaign=campaign).update(named_at=F("named_at") - span)
        for model in (Prompt, Persona, Thread):
            model.objects.filter(campaign=campaign).update(created_at=F("created_at") - span)
