"""From what people type to safe HTML. Nothing here touches the database.

In order: `typed` cleans, `secrets` and `whispers` cut the text into pieces, `commands` lifts out
commands and dice, `bbcode` pairs its tags, `rendering` runs Markdown and the sanitizer, and `holes`
puts a reader's pieces together again.
"""

from threads.markup.colours import COLOURS
from threads.markup.markers import fill, fill_text
from threads.markup.plain import to_text
from threads.markup.rendering import render
from threads.markup.typed import MOST_CHARACTERS

__all__ = ["COLOURS", "MOST_CHARACTERS", "fill", "fill_text", "render", "to_text"]
