"""The table that is being simulated, and what an action returns."""

import random
import re
from collections import defaultdict
from collections.abc import Callable, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from typing import NamedTuple

from django.core import mail
from django.db import transaction
from django.http import Http404

from campaigns.models import Campaign, Member
from campaigns.packs import pack_of
from characters.ledger import Roster
from notifications import sender, tasks
from notifications.mail_replies import receive
from notifications.models import ReplyAddress
from pages.scene import poll_cache
from play import maps, posts, threads, world
from rulebook.errors import Refusal
from rulebook.format.pack_files import builtin_ids, builtin_pack
from tests.support.any_pack import cast_for
from tests.support.mail import reply_bytes
from tests.support.pictures import png
from tests.support.table import Table
from tests.whole_site.leaks.readers import Reader


class NotNow(Exception):
    """The action has nothing to act on yet, as when there is no roll to void."""


@dataclass
class Step:
    """What someone is about to do. All its choices are made: `do` draws nothing at random but dice.

    `do` raises Refusal if the site would not have it.
    """

    words: str
    do: Callable[[], object]
    # The members who must not be able to tell that it happened.
    secret_from: Sequence[Member] = ()
    # What they may take to have happened instead, if not nothing: the same post without its secret.
    cover: Callable[[], object] | None = None
    # Whoever takes it has been told that it changes numbers which everyone sees.
    warned: bool = False
    # The id of the prompt that it answers.
    answers: int | None = None
    # Whether it is the kind of step that may change a sheet.
    changes_sheets: bool = True
    # Whether it is sent again straight away, as by a double click or by someone who thinks that it was lost.
    twice: bool = False
    # An action to take next, for sequences that chance would seldom bring about.
    then: Callable[["Game"], "Step"] | None = None
    # The name of the action that made it, which the runner fills in unless it is given.
    action: str = ""


class Letter(NamedTuple):
    reader: Member
    message: mail.EmailMessage
    # What a plain reply to it does, if anything.
    reply: ReplyAddress | None

    def answer(self, text):
        """Reply to it, as its reader."""
        verdict = receive(reply_bytes(self.message.reply_to[0], self.message.to[0], text, self.message.body))
        if verdict != "accepted":
            raise Refusal(verdict)


@contextmanager
def taken_back():
    """Whatever the block writes to the database is rolled back."""
    with transaction.atomic():
        yield
        transaction.set_rollback(True)
    # It is keyed by event numbers, which will now be used again.
    poll_cache._public.cache_clear()


def send_mail():
    tasks.deliver()
    # Writing a scene's mail queues another for each whisper in it.
    sender.send_due()


def pack_for(seed):
    packs = sorted(builtin_ids())
    return packs[seed % len(packs)]


class Game:
    """A GM, three players and a spectator, with an open scene and one that is limited to Ann and Bo."""

    def __init__(self, seed, clock, *, thorough):
        # Whether a secret is checked against all who are outside it, or against one of them in turn.
        self.thorough = thorough
        self.random = random.Random(seed)
        self.seed = seed
        self.clock = clock
        pack = pack_for(seed)
        self.table = Table(pack, self._cast(pack), confirm_harm=self.chance(0.5))
        self.table.seat("Watcher")
        self.scene = self.table.scene
        personas = [character.persona_id for character in self.pcs()]
        threads.update_thread(member=self.gm, thread_id=self.scene.pk, cast=personas)
        self.cellar = threads.create_thread(member=self.gm, title="The cellar", cast=personas[:2], limited=True)
        # So that even a short game has a secret to edit or reveal.
        self.post(self.gm, "It begins.\n\n[private=Ann]hush0x [[1d6]][/private]")
        mill = world.create_page(member=self.gm, name="The mill", text="A mill.\n\n[private=Ann]hush00x[/private]")
        maps.set_map(member=self.gm, token=mill.token, upload=png())
        maps.save_pin(member=self.gm, token=mill.token, pin_token="f" * 12, across=5, down=5, leads_to="The mill")
        # Each step so far, in words.
        self.story = []
        # The numbers of the events of steps that were `warned`.
        self.warned_of = set()
        # Every mail that has been sent, oldest first.
        self.letters = []
        # By a prompt's id, the ids of the rolls that answers to it have made.
        self.rolled_for = defaultdict(list)
        self.browsers = {member.pk: Reader(member.user, self.table) for member in self.seats()}
        self.deliver_mail()

    def _cast(self, pack_id):
        """Each PC has a playbook, with all its moves and a few of the others'."""
        cast = cast_for(pack_id, other_pcs=("Bo", "Cy"))
        for name in ("Ann", "Bo", "Cy"):
            book = self.pick(builtin_pack(pack_id).playbooks)
            borrowed = self.random.sample(cast[name]["moves"], min(4, len(cast[name]["moves"])))
            cast[name] |= {"playbook": book.id, "whole": True, "moves": [*book.later_moves, *borrowed]}
        return cast

    # Choosing

    def pick(self, choices):
        choices = list(choices)
        if not choices:
            raise NotNow
        return self.random.choice(choices)

    def pick_recent(self, choices):
        return self.pick(list(choices)[-4:])

    def chance(self, share):
        return self.random.random() < share

    def word(self, stem):
        """A word that no other step uses."""
        return f"{stem}{len(self.story) + 1}x"

    # The table as it is now

    @property
    def campaign(self):
        return Campaign.objects.get(pk=self.table.campaign.pk)

    @property
    def pack(self):
        return pack_of(self.campaign)

    @property
    def gm(self):
        return self.table.gm

    def seats(self):
        return Member.objects.filter(campaign=self.table.campaign).select_related("campaign", "user").order_by("seat")

    def members(self):
        return self.seats().filter(left_at=None)

    def players(self):
        return [member for member in self.members() if member.plays and not member.is_gm]

    def outside(self, *audiences):
        """The members who are left out of any of these audiences."""
        return [member for member in self.members() if not member.hears(*audiences)]

    def strangers_to(self, event):
        if event.place is None:
            return self.outside(event.audience)
        return self.outside(event.audience, event.place.audience)

    def all_but(self, *insiders):
        return [member for member in self.members() if not member.is_gm and member not in insiders]

    def characters(self):
        return [character for character in Roster(self.campaign).characters.values() if character.persona]

    def pcs(self):
        return [character for character in self.characters() if character.is_pc]

    def pcs_in_play(self):
        return [pc for pc in self.pcs() if pc.persona.in_play and pc.persona.owner and pc.persona.owner.plays]

    def player_of(self, character):
        return self.seats().get(pk=character.persona.owner_id)

    def sheets(self):
        return Roster(self.campaign).sheets()

    # Doing

    def browser(self, member):
        return self.browsers[member.pk]

    def post(self, member, text, *, character=None, thread=None, **more):
        persona_id = character.persona_id if character else None
        thread = thread or self.scene
        return posts.publish(member=member, thread_id=thread.pk, persona_id=persona_id, text=text, **more)

    def is_warned_of(self, member, text, *, character=None, thread=None):
        """Whether the composer would say that this post changes numbers which everyone sees."""
        persona_id = character.persona_id if character else None
        thread = thread or self.scene
        try:
            return bool(posts.preview(member=member, thread_id=thread.pk, persona_id=persona_id, text=text).warnings)
        except (Refusal, Http404):
            return False

    def deliver_mail(self):
        send_mail()
        by_address = {member.user.email: member for member in self.seats()}
        for message in mail.outbox:
            tokens = re.findall(r"\+(\w+)@", "".join(message.reply_to))
            reply = ReplyAddress.objects.filter(token__in=tokens).select_related("prompt").first()
            self.letters.append(Letter(by_address[message.to[0]], message, reply))
        mail.outbox.clear()
