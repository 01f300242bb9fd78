"""Reactions, questions between characters, and catching up."""

from functools import partial

from play import reactions
from rulebook.errors import Refusal
from tests.whole_site.simulated_table.actions.answering import answer_on_the_page
from tests.whole_site.simulated_table.actions.writing import posting
from tests.whole_site.simulated_table.game import Step
from threads.access import visible_posts
from threads.catching_up import next_stretch
from threads.post_views import show_posts
from threads.reactions import MARKS, can_react


def react(game):
    """It gives a reaction, or takes back one that the member has given."""
    member = game.pick(game.members())
    posts = visible_posts(member).select_related("thread", "event__place").order_by("position")
    post = game.pick_recent(post for post in posts if can_react(member, post))
    [view] = show_posts(member, [post])
    given = [reaction.mark for reaction in view.foot.reactions if reaction.seat == member.seat]
    mark = game.pick(given or MARKS)
    do = partial(reactions.react, member=member, post_id=post.pk, mark=mark, on=not given)
    words = f"{member} {'takes back' if given else 'gives'} “{mark}” on the post at event {post.position}"
    return Step(words, do, secret_from=game.strangers_to(post.event), changes_sheets=False, twice=game.chance(0.3))


def ask_a_question(game):
    pc = game.pick(game.pcs_in_play())
    member = game.player_of(pc)
    others = [other for other in game.pcs_in_play() if other.persona.owner != member]
    asked = game.pick([*others, None])
    name, readers = (asked.name, [asked.persona.owner]) if asked else ("GM", [])
    command = f"/ask @{asked.name if asked else 'Foe'}"
    if game.chance(0.5):
        step = posting(game, member, f"{command} {game.word('open')}?", character=pc, changes_sheets=False)
    else:
        text = f"[private={name}]\n{command} {game.word('hush')}?\n[/private]"
        step = posting(game, member, text, character=pc, secret_from=game.all_but(member, *readers))
    if game.chance(0.5):
        step.then = answer_on_the_page
    return step


def catch_up(game):
    """Nobody else can tell, and nothing is left unread."""
    member = game.pick(game.members())

    def do():
        browser = game.browser(member)
        if next_stretch(member) is None:
            raise Refusal("Nothing is new.")
        while "Read on</a>" in browser.get("catch_up").text:
            pass
        assert next_stretch(member) is None

    return Step(f"{member} catches up", do, secret_from=game.all_but(member), changes_sheets=False)
