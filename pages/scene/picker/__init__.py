"""The composer's move picker. It only writes commands, which pass the same checks as typed ones."""

from pages.scene.picker.calls import draft_call
from pages.scene.picker.offers import command, picked_command, picker_context

__all__ = ["command", "draft_call", "picked_command", "picker_context"]
