"""A preview as it is shown."""

from django.template.loader import render_to_string

from play.previews import Preview
from threads.markup import fill


def preview_html(preview: Preview) -> str:
    """Its text, with a stand-in for each card."""
    moves = {move.slot: move for move in preview.moves}
    html_by_slot = {}
    for command in preview.commands:
        template = "scene/_unrolled.html" if command.slot in moves else "scene/_unrolled.html#inline"
        context = {"move": moves.get(command.slot), "readers": command.readers}
        html_by_slot[command.slot] = render_to_string(template, context).strip()
    return fill(preview.html, html_by_slot)
