"""The tables of rolls and prompts."""

from moves.models.prompts import Prompt, PromptKind, PromptState
from moves.models.rolls import Roll, RollKind

__all__ = ["Prompt", "PromptKind", "PromptState", "Roll", "RollKind"]
