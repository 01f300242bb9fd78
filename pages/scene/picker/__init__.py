"""The composer's move picker. It only writes commands, so it can do nothing that typing can't."""

from pages.scene.picker.offers import command, picker_context

__all__ = ["command", "picker_context"]
