"""A table with a fixed cast, played through the same functions as the browser uses.

table.post("Vega", "/seize-by-force @Dremmer", dice=[5, 4])
table.answer("Vega", picks=[1, 2, 3])
assert table.sheet("Dremmer").number("harm") == 0  # it waits for the GM
"""

import pytest

from accounts.models import User
from campaigns.models import Member, Role
from characters.ledger import Roster
from moves.access import prompts_of
from moves.cards import cards_for
from moves.prompt_views import prompt_views
from play import answers, members, posts
from play.scripts.format import CastMember
from play.scripts.stage import set_stage
from rulebook.dice import ScriptedDice, SystemDice
from rulebook.format.pack_files import builtin_pack

CAST = {
    "Vega": {"stats": {"hard": 2, "sharp": 1}, "armor": 1, "barter": 3, "gear": {"shotgun": {"harm": 3}}},
    "Rook": {"stats": {"cool": 1}, "gear": {"knife": {"harm": 2}}},
    "Dremmer": {"kind": "npc", "armor": 1, "gear": {"machete": {"harm": 3}}},
}


class Table:
    """`who` is "GM", a PC's name, or a name given to `seat`. There is one scene, and a session is open."""

    def __init__(self, pack="wasteland", cast=None, confirm_harm=True):
        if cast is None:
            cast = CAST
        builtin = isinstance(pack, str)
        if builtin:
            pack = builtin_pack(pack)
        entries = {name: CastMember(**entry) for name, entry in cast.items()}
        stage = set_stage(pack, entries, confirm_harm=confirm_harm, builtin=builtin)
        self.campaign = stage.campaign
        self.scene = stage.scene
        self.members = stage.members
        self.characters = stage.characters

    @property
    def gm(self):
        return self.member("GM")

    def member(self, who):
        return Member.objects.select_related("campaign", "user").get(pk=self.members[who].pk)

    def user(self, who):
        return self.member(who).user

    def seat(self, name, role=Role.SPECTATOR):
        user = User.objects.create_user(f"{name.lower()}-{self.campaign.pk}@example.com", name=name)
        self.members[name] = members.add_member(self.campaign, user, role)
        return self.members[name]

    def post(self, who, text, dice=(), thread=None, **more):
        """Uses exactly the dice listed. An NPC's name posts as that NPC, by the GM."""
        script = ScriptedDice(dice)
        post = posts.publish(
            member=self.member(who if who in self.members else "GM"),
            thread_id=(thread or self.scene).pk,
            persona_id=self.characters[who].persona_id if who in self.characters else None,
            text=text,
            dice=script,
            **more,
        )
        assert not script.left, f"dice left over: {list(script.left)}"
        return post

    def prompts(self, who):
        """What they owe or are offered, oldest first, as PromptViews."""
        member = self.member(who)
        return prompt_views(member, prompts_of([member]))

    def answer(self, who, prompt=None, dice=(), **reply):
        """Answers the prompt given, or their oldest that is not optional."""
        prompt = prompt or next(owed for owed in self.prompts(who) if not owed.optional)
        return answers.answer_prompt(member=self.member(who), prompt_id=prompt.id, dice=ScriptedDice(dice), **reply)

    def cards(self, who, post):
        return cards_for(self.member(who), [post.pk])[post.pk]

    def sheet(self, name):
        """The stored sheet, whoever may see it."""
        return Roster(self.campaign).sheets()[self.characters[name].key]


def also_playing(table, who):
    """Another campaign, in which the same person has the same seat."""
    other = Table()
    Member.objects.filter(pk=other.members[who].pk).update(user=table.user(who))
    return other


@pytest.fixture
def make_table(db):
    """make_table(pack="delvers", cast={…as in a play script…}, confirm_harm=False)"""
    return Table


@pytest.fixture
def table(make_table):
    return make_table()


@pytest.fixture
def dice(monkeypatch):
    """`dice(5, 4)` loads the next dice that this process's pages roll. After those, each shows 3."""
    loaded = []

    def roll(self, sides):
        if loaded:
            return loaded.pop(0)
        return min(3, sides)

    monkeypatch.setattr(SystemDice, "roll", roll)
    return lambda *faces: loaded.extend(faces)
