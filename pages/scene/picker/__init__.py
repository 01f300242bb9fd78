"""The composer's move picker. It only writes commands, which pass the same checks as typed ones."""

from pages.scene.picker.calls import draft_call
from pages.scene.picker.offers import Offers, command, listing_context, picked_command, picker_context

__all__ = ["Offers", "command", "draft_call", "listing_context", "picked_command", "picker_context"]
