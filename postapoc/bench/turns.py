"""Who posts in what order, and with what besides prose."""

from play.posts import publish
from play.scripts.stage import GM, ScriptStage
from rulebook.dice import ScriptedDice
from threads.models import Post

PLAYERS = ("Vega", "Rook", "Moth", "Brack", "Ansel", "Juno")
# The same twenty turns repeat.
CYCLE = 20
_GM_PLACES = (0, 7, 14)
# By place in the cycle: what follows the prose, and its dice. Four posts have a roll and one has a private part.
EXTRAS: dict[int, tuple[str, list[int]]] = {
    1: ("/read-a-person @Dremmer", [6, 5]),
    6: ("/act-under-fire", [4, 4]),
    9: ("[private=GM]I palm the key.[/private]", []),
    11: ("/read-a-sitch", [5, 3]),
    16: ("/act-under-fire", [1, 2]),
}


def turn(number: int) -> tuple[str, str, list[int]]:
    """The writer of a thread's post of this number, its command or secret, and dice for the command."""
    place = number % CYCLE
    extra, faces = EXTRAS.get(place, ("", []))
    if place in _GM_PLACES:
        return GM, extra, faces
    return PLAYERS[place % len(PLAYERS)], extra, faces


def take_turn(stage: ScriptStage, number: int, text: str) -> Post:
    who, extra, faces = turn(number)
    post = publish(
        member=stage.members[who],
        thread_id=stage.scene.pk,
        persona_id=None if who == GM else stage.characters[who].persona_id,
        text=f"{text}\n\n{extra}",
        dice=ScriptedDice(faces),
    )
    assert post
    return post
