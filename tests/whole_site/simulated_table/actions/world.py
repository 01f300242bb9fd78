"""The world's pages."""

import re
from functools import partial

from play import world
from tests.whole_site.simulated_table.actions.writing import confidant
from tests.whole_site.simulated_table.game import Step
from tests.whole_site.simulated_table.surfaces import pages_in_play
from threads.world.access import can_write, page_named


def _pages(member):
    return [page for page in pages_in_play(member) if can_write(member, page)]


def make_a_page(game):
    hidden = game.chance(0.5)
    member = game.gm if hidden else game.pick(game.players())
    name = game.word("veiled" if hidden else "place")
    do = partial(world.create_page, member=member, name=name, group="places", text=f"About {name}.", hidden=hidden)
    return Step(
        f"{member} makes the page {name}", do, secret_from=game.all_but() if hidden else (), changes_sheets=False
    )


def write_on_a_page(game):
    """A player changes the start or the end. The secrets that they can't read must be left as they were."""
    member = game.pick(game.players())
    page = game.pick(_pages(member))
    base = world.text_for(member, page)
    word = game.word("lore")
    text = game.pick([f"{base}\n\n{word}", f"{word} {base}", word])

    def unread():
        return set(re.findall(r"hush\w+", world.text_for(game.gm, page))) - set(re.findall(r"hush\w+", base))

    def do():
        before = unread()
        world.write_page(member=member, token=page.token, text=text, base=base)
        page.refresh_from_db()
        assert unread() == before
        assert world.text_for(member, page) == text.strip()

    return Step(
        f"{member} makes {page} say {text!r}", do, secret_from=game.outside(page.audience), changes_sheets=False
    )


def write_a_secret_on_a_page(game):
    page = game.pick(_pages(game.gm))
    name, readers = confidant(game)
    base = world.text_for(game.gm, page)
    secret = f"[private={name}]{game.word('hush')}[/private]"
    text = game.pick([f"{base}\n\n{secret}", f"{base} {secret}", f"{secret}\n\n{base}"])
    do = partial(world.write_page, member=game.gm, token=page.token, text=text, base=base)
    return Step(f"The GM makes {page} say {text!r}", do, secret_from=game.all_but(*readers), changes_sheets=False)


def show_or_hide_a_page(game):
    page = game.pick(page for page in _pages(game.gm) if page.persona is None)
    holder = game.pick(game.pcs_in_play())
    to = game.pick([None, [], [holder.persona_id]])
    outsiders = []
    if to is not None:
        outsiders = [member for member in game.outside(page.audience) if not to or member != holder.persona.owner]
    do = partial(world.show_page, member=game.gm, token=page.token, to=to)
    return Step(f"The GM shows {page} to {to}", do, secret_from=outsiders)


def rename_a_page(game):
    """Links to its old name still lead to it, for each who could see it."""
    page = game.pick(page for page in _pages(game.gm) if page.persona is None)
    name = game.word("veiled" if page.audience else "place")
    base = world.text_for(game.gm, page)

    def do():
        linked = [member for member in game.members() if page_named(member, page.name) == page]
        world.write_page(member=game.gm, token=page.token, text=base, base=base, name=name)
        for member in linked:
            assert page_named(member, page.name) == page_named(member, name) == page, f"{member} has lost a link"

    return Step(f"The GM renames {page} to {name}", do, secret_from=game.outside(page.audience), changes_sheets=False)


def lock_or_unlock_a_page(game):
    page = game.pick(_pages(game.gm))
    do = partial(world.lock_page, member=game.gm, token=page.token, locked=not page.locked)
    words = f"The GM locks or unlocks {page}"
    return Step(words, do, secret_from=game.outside(page.audience), changes_sheets=False)


def delete_a_page(game):
    page = game.pick(page for page in _pages(game.gm) if page.persona is None)
    do = partial(world.delete_page, member=game.gm, token=page.token)
    then = partial(_bring_back, page, world.text_for(game.gm, page))
    outsiders = game.outside(page.audience)
    return Step(f"The GM deletes {page}", do, secret_from=outsiders, changes_sheets=False, then=then)


def _bring_back(page, text, game):
    """It comes back whole, and hidden."""

    def do():
        assert world.text_for(game.gm, world.bring_back(member=game.gm, token=page.token)) == text

    return Step(f"The GM brings {page} back", do, secret_from=game.all_but(), changes_sheets=False)
