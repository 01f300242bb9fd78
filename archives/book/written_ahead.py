"""What the reader keeps for later, as they typed it, for the back of their book."""

import re
from typing import NamedTuple

from campaigns.models import Member
from characters.access import visible_characters
from threads.later_posts import LoveLetter, command_of, own_later_posts, own_later_scenes
from threads.models import LaterPost

_TYPED_PICTURE = re.compile("picture:([0-9a-f]{24})")


class Piece(NamedTuple):
    title: str
    text: str

    @property
    def pictures(self) -> list[str]:
        """Their tokens."""
        return list(dict.fromkeys(_TYPED_PICTURE.findall(self.text)))


def written_ahead(member: Member) -> list[Piece]:
    """Each scene with its opening posts, and then the other posts."""
    posts = list(own_later_posts(member).select_related("persona"))
    scenes = list(own_later_scenes(member))
    if not (posts or scenes):
        return []
    names = dict(visible_characters(member).values_list("key", "persona__name"))
    pieces = []
    for scene in scenes:
        cast = ", ".join(names[key] for key in scene.cast if key in names)
        pieces.append(Piece(f"Scene: {scene.title}", _paragraphs(cast and f"With {cast}", scene.note)))
        pieces += [_piece(later, names) for later in posts if later.scene_id == scene.pk]
    return pieces + [_piece(later, names) for later in posts if later.scene_id is None]


def _piece(later: LaterPost, names: dict[str, str]) -> Piece:
    title = "Opening post" if later.scene_id else "Post"
    command = command_of(later)
    move = command.line_with_names if command else ""
    if later.letter:
        letter = LoveLetter.model_validate(later.letter)
        title = f"Love letter to {names.get(letter.to, 'someone')}"
        if letter.move:
            name = f"{letter.move} (+{letter.stat})" if letter.stat else letter.move
            move = f"{name}\nStrong hit: {letter.strong}\nWeak hit: {letter.weak}\nMiss: {letter.miss}"
    if later.persona:
        title += f", as {later.persona.name}"
    if later.title:
        title += f": {later.title}"
    return Piece(title, _paragraphs(later.text, move))


def _paragraphs(*texts: str) -> str:
    return "\n\n".join(filter(None, texts))
