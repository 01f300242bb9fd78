"""From what people type to safe HTML. Nothing here touches the database.

In order: `typed_text` cleans, `secrets` and `whispers` cut the text into pieces, `commands` lifts out
commands and dice, `bbcode` pairs its tags and finds `page_links`, `renderer` runs Markdown and the
sanitizer, and `holes` puts a reader's pieces together again.
"""

from threads.markup.colours import COLOURS
from threads.markup.markers import fill, fill_text
from threads.markup.plain_text import to_text
from threads.markup.renderer import render
from threads.markup.typed_text import MOST_CHARACTERS

__all__ = ["COLOURS", "MOST_CHARACTERS", "fill", "fill_text", "render", "to_text"]
