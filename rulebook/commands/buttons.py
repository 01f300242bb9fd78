"""A command that a button wrote, which knows the characters that it means.

A typed command finds a character by name. A button must not: two characters can share a name, and a name can change
after the page was drawn. So its command has two spellings. The post shows the one with names, and the one with keys
is run. Pass it to `play.posts.publish` as `button`:

    command = ButtonCommand(["/harm", Mention(character.key, character.name), "2"])
    publish(member=member, thread_id=thread.pk, text=command.text, button=command)
"""

from collections.abc import Sequence
from dataclasses import dataclass

from rulebook.names import quoted


@dataclass(frozen=True)
class Mention:
    """One character in a button's command."""

    key: str
    name: str
    # How the command introduces them, such as "by={}".
    pattern: str = "@{}"


Word = str | Mention


@dataclass(frozen=True)
class ButtonCommand:
    # Joined by spaces. Empty ones are left out.
    words: Sequence[Word]
    # Only the writer and the GM see it.
    secret: bool = False
    # It goes inside the post's last whisper, and not at the post's end.
    in_whisper: bool = False

    @property
    def keys(self) -> tuple[str, ...]:
        return tuple(word.key for word in self.words if isinstance(word, Mention))

    @property
    def line_with_names(self) -> str:
        """As a person would type it: `/harm @Vega 2`."""
        return self._line(with_keys=False)

    @property
    def line_with_keys(self) -> str:
        """As it is run: `/harm @"9f3c01ab" 2`."""
        return self._line(with_keys=True)

    @property
    def text(self) -> str:
        """What goes into the post."""
        if self.secret:
            return f"[private=GM]\n{self.line_with_names}\n[/private]"
        return self.line_with_names

    def _line(self, *, with_keys: bool) -> str:
        written = []
        for word in self.words:
            if isinstance(word, str):
                written.append(word)
            elif with_keys:
                # Without quotes, the parser might join the next word to it, as it does for a name of two words.
                written.append(word.pattern.format(f'"{word.key}"'))
            else:
                written.append(word.pattern.format(quoted(word.name)))
        return " ".join(filter(None, written))
