"""A campaign for testing posts by themselves, with no sheets and no rules."""

import pytest

from accounts.models import User
from campaigns.events import acting, record_event
from campaigns.models import Campaign, Member, Persona, Role
from campaigns.packs import builtin_version
from play.threads import create_thread
from threads import post_store
from threads.access import visible_posts
from threads.markup import fill, fill_text
from threads.post_views import show_posts


def is_command(line):
    return line.lower().split()[0] in ("/roll", "/r", "/gmroll", "/seize", "/harm")


def stand_in_cards(view):
    return {slot: f"(card {slot})" for slot in view.slots}


class Group:
    """A GM, the players of Vega, Rook and Big Dog, and a spectator, whose commands roll no dice."""

    def __init__(self):
        pack = builtin_version("wasteland")
        self.campaign = Campaign.objects.create(name="Dust", pack_version=pack)
        self.gm = self.seat("Morgan", Role.GM)
        self.vega, self.rook, self.dog = (self.seat(name, Role.PLAYER) for name in ("Ann", "Ben", "Cy"))
        self.spectator = self.seat("Dee", Role.SPECTATOR)
        self.personas = {}
        self.persona("Vega", owner=self.vega, languages=["Elvish"], colour="teal")
        self.persona("Rook", owner=self.rook, languages=["elvish"])
        self.persona("Big Dog", owner=self.dog)
        self.persona("Dremmer")
        self.persona("Lurker", hidden=True)
        self.scene = create_thread(member=self.gm, title="The gate")

    def seat(self, name, role):
        user = User.objects.create_user(f"{name}{self.campaign.pk}@example.com".lower(), name=name)
        seat = self.campaign.members.count() + 1
        return Member.objects.create(campaign=self.campaign, seat=seat, user=user, name=name, role=role)

    def persona(self, name, **fields):
        self.personas[name] = Persona.objects.create(campaign=self.campaign, name=name, **fields)
        return self.personas[name]

    def ids(self, *names):
        return [self.personas[name].pk for name in names]

    def prepare(self, text, member=None, thread=None, persona=None, audience=""):
        return post_store.prepare(
            member=member or self.vega,
            thread=thread or self.scene,
            text=text,
            persona=persona,
            read_command=is_command,
            audience=audience,
        )

    def post(self, text, member=None, *, thread=None, speaker=None, audience="", key=""):
        member = member or self.vega
        thread = thread or self.scene
        persona = self.personas[speaker] if speaker else None
        post_store.check_can_post(member, thread, persona)
        prepared = self.prepare(text, member, thread, persona, audience)
        with acting(member):
            written = post_store.write_post(member=member, thread=thread, persona=persona, prepared=prepared, key=key)
            self.roll(member, written)
        return written.post

    def carry_on(self, post, text, key=""):
        prepared = self.prepare(text, post.author)
        with acting(post.author):
            written = post_store.add_to_post(member=post.author, post=post, prepared=prepared, key=key)
            self.roll(post.author, written)
        return written

    def roll(self, member, written):
        post = written.post
        for slot in written.slots:
            record_event(
                self.campaign,
                "roll",
                actor=member,
                place_id=post.thread_id,
                audience=slot.audience,
                about_id=post.event_id,
            )

    def view(self, member, post):
        return next(iter(show_posts(member, visible_posts(member).filter(pk=post.pk))), None)

    def html(self, member, post):
        view = self.view(member, post)
        if view is None:
            return None
        return fill(view.html, stand_in_cards(view))

    def text(self, member, post):
        view = self.view(member, post)
        if view is None:
            return None
        return fill_text(view.text, stand_in_cards(view))

    def readers_of(self, word, post):
        everyone = {"gm": self.gm, "vega": self.vega, "rook": self.rook, "dog": self.dog, "spectator": self.spectator}
        return {name for name, member in everyone.items() if word in (self.html(member, post) or "")}


@pytest.fixture
def group(db):
    return Group()
