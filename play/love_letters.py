"""Love letters: a GM's post to one character, often with a one-off move that their player then owes."""

from campaigns import audiences, form_text
from campaigns.access import require_gm
from campaigns.models import Member
from campaigns.packs import pack_of
from characters.access import visible_characters
from characters.models import Character
from rulebook.commands.buttons import ButtonCommand, Mention, Word
from rulebook.errors import Refusal
from rulebook.names import quoted
from threads.later_posts import LoveLetter
from threads.markup.page_links import without_links
from threads.models import Thread

MOST_IN_MOVE_NAME = 80
MOST_IN_OUTCOME = 500
_OUTCOMES = {"strong": "a strong hit", "weak": "a weak hit", "miss": "a miss"}


def checked(member: Member, letter: LoveLetter) -> LoveLetter:
    """The letter, tidied. Its move is either whole or left out."""
    require_gm(member)
    _addressee(member, letter)
    tidied = {}
    for name in _OUTCOMES:
        tidied[name] = form_text.line(without_links(getattr(letter, name)), field=name, most=MOST_IN_OUTCOME)
    tidied["move"] = form_text.line(without_links(letter.move), field="move", most=MOST_IN_MOVE_NAME)
    if any(tidied.values()):
        if not tidied["move"]:
            raise Refusal("Give the move a name.", field="move")
        for name, result in _OUTCOMES.items():
            if not tidied[name]:
                raise Refusal(f"Say what happens on {result}.", field=name)
    return letter.model_copy(update=tidied)


def as_posted(member: Member, letter: LoveLetter, text: str, thread: Thread) -> tuple[str, ButtonCommand | None, str]:
    """The post's text, the command that calls for its move, and the limit on who may read it."""
    if not member.is_gm:
        raise Refusal("Only a GM can send a love letter.")
    character = _addressee(member, letter)
    persona = character.persona
    player = persona.owner if persona else None
    if persona is None or player is None or not player.plays or persona.retired_at:
        raise Refusal(f"Nobody plays {character.name} now. Choose another character.", field="to")
    if not player.hears(thread.place.audience):
        raise Refusal(f"{character.name} is not in “{thread.title}”, and so couldn’t read it.", field="thread_id")
    if letter.move and character.fields.get("is.dead"):
        raise Refusal(f"{character.name} is dead, and can’t make the letter’s move.", field="to")
    audience = audiences.of_seats([player.seat]) if letter.private else audiences.EVERYONE
    # The mention brings it to their player, even in a scene that they don't follow.
    heading = f"**A letter to** @{quoted(character.name)}"
    return f"{heading}\n\n{text}", _one_off(member, letter, character), audience


def _addressee(member: Member, letter: LoveLetter) -> Character:
    character = visible_characters(member).filter(key=letter.to, kind="pc").select_related("persona__owner").first()
    if character is None:
        raise Refusal("Choose the character that the letter is for.", field="to")
    return character


def _one_off(member: Member, letter: LoveLetter, character: Character) -> ButtonCommand | None:
    if not letter.move:
        return None
    words: list[Word] = ["/custom", Mention(character.key, _without_bars(character.name))]
    if letter.stat:
        if letter.stat not in pack_of(member.campaign).stat:
            raise Refusal(f"The rules have no stat “{letter.stat}” now. Choose another.", field="stat")
        words.append(f"+{letter.stat}")
    words.append(_without_bars(quoted(letter.move)))
    for outcome in (letter.strong, letter.weak, letter.miss):
        words += ["|", _without_bars(outcome)]
    return ButtonCommand(words)


def _without_bars(words: str) -> str:
    """A bar parts the outcomes in /custom."""
    return words.replace("|", "/")
