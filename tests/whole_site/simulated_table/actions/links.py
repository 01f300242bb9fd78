"""Links to pages, and maps with their pins."""

from functools import partial

from play import maps, world
from tests.support.pictures import png
from tests.whole_site.simulated_table.actions.writing import confidant
from tests.whole_site.simulated_table.game import Step
from threads.world.access import visible_pages
from threads.world.maps import visible_pins


def _pages(member):
    return visible_pages(member).filter(persona=None).order_by("pk")


def link_to_a_page(game):
    """The name may be of a hidden page, or of none yet."""
    member = game.pick([game.gm, *game.players()])
    name = game.pick([page.name for page in _pages(game.gm)] + [game.word("wanted")])
    text = game.pick([f"See [[{name}]].", f"See [[{name.upper()}|that]]."])
    step = Step(f"{member} posts {text!r}", partial(game.post, member, text), changes_sheets=False)
    if name.startswith("wanted"):
        step.then = partial(_hide_a_page_called, name)
    return step


def _hide_a_page_called(name, game):
    do = partial(world.create_page, member=game.gm, name=name, text="Near [[The mill]].", hidden=True)
    return Step(f"The GM makes the hidden page {name}", do, secret_from=game.all_but(), changes_sheets=False)


def link_in_a_secret(game):
    page = game.pick(_pages(game.gm))
    name, readers = confidant(game)
    text = f"Hm. [private={name}][[{page.name}]] and [[{game.word('hush')}]][/private]"
    return Step(
        f"The GM posts {text!r}",
        partial(game.post, game.gm, text),
        secret_from=game.all_but(*readers),
        cover=partial(game.post, game.gm, "Hm."),
        changes_sheets=False,
    )


def give_a_page_a_map(game):
    page = game.pick(_pages(game.gm))
    colour = game.pick(["green", "tan", "blue"])

    def do():
        maps.set_map(member=game.gm, token=page.token, upload=png(colour))

    outsiders = game.outside(page.audience)
    return Step(f"The GM gives {page} a map", do, secret_from=outsiders, changes_sheets=False, then=place_a_pin)


def place_a_pin(game):
    page = game.pick(_pages(game.gm).exclude(map=None))
    target = game.pick(_pages(game.gm))
    hidden = game.chance(0.5)
    pin = {"pin_token": f"{len(game.story):012}", "across": 20, "down": 70, "label": game.word("pin"), "hidden": hidden}
    do = partial(maps.save_pin, member=game.gm, token=page.token, leads_to=target.name, **pin)
    outsiders = game.all_but() if hidden else game.outside(page.audience, target.audience)
    words = f"The GM pins {target} on {page}: {pin}"
    return Step(words, do, secret_from=outsiders, changes_sheets=False, twice=game.chance(0.3))


def move_or_remove_a_pin(game):
    pin = game.pick(pin for page in _pages(game.gm).exclude(map=None) for pin in visible_pins(game.gm, page))
    which = {"member": game.gm, "token": pin.page.token, "pin_token": pin.token}
    same = {"label": pin.label, "leads_to": pin.target.name, "hidden": pin.hidden}
    do = game.pick([partial(maps.remove_pin, **which), partial(maps.save_pin, **which, **same, across=90, down=5)])
    outsiders = game.all_but() if pin.hidden else game.outside(pin.page.audience, pin.target.audience)
    return Step(f"The GM does {do.func.__name__} to {pin}", do, secret_from=outsiders, changes_sheets=False)


def remove_a_map(game):
    page = game.pick(_pages(game.gm).exclude(map=None))
    do = partial(maps.remove_map, member=game.gm, token=page.token)
    return Step(f"The GM removes the map of {page}", do, secret_from=game.outside(page.audience), changes_sheets=False)
