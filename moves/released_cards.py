"""Reading cards that the first release stored, whose lines have no `question` key.

On those cards only the wording shows that a line asks a question, so this is the one place that takes apart sentences
of our own. The wording here is the stored one, and must not follow any change to the engine's.
"""

from collections.abc import Iterable

# The pick reads "Vega asks: Who is in control here?"
_BEFORE_THE_QUESTION_IN_A_PICK = " asks: "
# Its prompt reads the same, or "Vega asks Rook: Who is in control here?"
_BEFORE_THE_QUESTION_IN_A_PROMPT = ": "


def is_asked_again(pick: str, answers: Iterable[str], prompts: Iterable[str]) -> bool:
    """Whether a pick asks a question that one of its card's answers or open questions repeats."""
    question = pick.partition(_BEFORE_THE_QUESTION_IN_A_PICK)[2]
    if not question:
        return False
    # An answer reads "Who is in control here? — Dremmer."
    repeats = list(answers)
    for prompt in prompts:
        repeats.append(prompt.partition(_BEFORE_THE_QUESTION_IN_A_PROMPT)[2])
    return any(text.startswith(question) for text in repeats)
