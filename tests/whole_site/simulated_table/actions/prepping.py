"""Threats and fronts, copies of NPCs, sessions' summaries, chapters, and the campaign's look."""

from functools import partial

from campaigns.models import Session
from campaigns.themes import THEMES
from characters.models import Threat
from characters.threats import visible_fronts
from play import fronts, looks, npcs, posts, sessions, threads, threats
from play.threat_prep import ThreatPrep
from tests.support.pictures import png
from tests.whole_site.simulated_table.game import Step


def _threats(game):
    return list(Threat.objects.filter(campaign=game.campaign).order_by("pk"))


def prepare_a_threat(game):
    """A new hidden one, or new prep for one that there is, which is a secret even if the threat is shown."""
    threat = game.pick([None, *_threats(game)])
    reached = [*threat.labels.split("\n"), *[""] * threat.filled][: threat.filled] if threat else []
    prep = ThreatPrep(
        front=game.word("hush"),
        kind=game.pick(["", *(kind.name for kind in game.pack.threat_kinds)]),
        labels=[*reached, game.word("coming")],
        stakes=game.word("hush"),
        cast=[game.pick(game.characters()).persona_id],
        scenes=[game.pick([game.scene, game.cellar]).pk],
    )
    face = {"name": game.word("threat")}
    if threat:
        face = {"threat_id": threat.pk, "name": threat.name, "hidden": threat.hidden}
    do = partial(threats.save_threat, member=game.gm, prep=prep, **face)
    words = f"The GM prepares {face['name']}"
    return Step(words, do, secret_from=game.all_but(), changes_sheets=False, then=show_or_advance_a_threat)


def show_or_advance_a_threat(game):
    threat = game.pick(_threats(game))
    if game.chance(0.4):
        do = partial(threats.show_threat, member=game.gm, threat_id=threat.pk, shown=threat.hidden)
        return Step(f"The GM shows or hides {threat}", do, changes_sheets=False)
    advances = {threat.pk: threat.filled + 1}
    do = partial(posts.publish, member=game.gm, thread_id=game.scene.pk, text=game.word("open"), advances=advances)
    return Step(f"The GM posts, and advances {threat}", do, changes_sheets=False)


def rewrite_or_remove_a_front(game):
    """Its threats stay either way."""
    front = game.pick([None, *visible_fronts(game.gm).order_by("pk")])
    name = game.word("hush")
    change = partial(fronts.save_front, member=game.gm, name=name, notes=name, front_id=front and front.pk)
    if front and game.chance(0.5):
        change = partial(fronts.remove_front, member=game.gm, front_id=front.pk)

    def do():
        before = _threats(game)
        change()
        assert _threats(game) == before

    words = f"The GM does {change.func.__name__} to {front.name if front else 'a new one'}"
    return Step(words, do, secret_from=game.all_but(), changes_sheets=False)


def copy_an_npc(game):
    original = game.pick(character for character in game.characters() if not character.is_pc)
    do = partial(npcs.copy_character, member=game.gm, character_id=original.pk, name=game.word("Copy"))
    outsiders = game.all_but() if original.persona.hidden else []
    return Step(f"The GM copies {original}", do, secret_from=outsiders)


def write_a_summary(game):
    member = game.pick([game.gm, *game.players()])
    session = game.pick(Session.objects.filter(campaign=game.campaign).order_by("number"))
    do = partial(sessions.write_summary, member=member, number=session.number, text=f"*{game.word('open')}*")
    return Step(f"{member} sums up {session}", do, changes_sheets=False)


def put_a_limited_scene_in_a_chapter(game):
    do = partial(threads.update_thread, member=game.gm, thread_id=game.cellar.pk, chapter=game.word("hush"))
    game.cellar.place.refresh_from_db()
    outsiders = game.outside(game.cellar.place.audience)
    return Step("The GM names the cellar’s chapter", do, secret_from=outsiders, changes_sheets=False)


def change_the_look(game):
    theme = game.pick(sorted(THEMES))
    colour = game.pick([None, "navy"])

    def do():
        looks.set_theme(member=game.gm, theme=theme)
        looks.set_banner(member=game.gm, upload=colour and png(colour))

    return Step(f"The GM chooses the theme {theme!r} and the banner {colour}", do, changes_sheets=False)
