"""The picker's way to put a question to another character."""

from collections.abc import Iterator

from campaigns.models import Member
from pages.scene.picker.actions import SECRET, Action, PickerField, whom
from pages.scene.picker.moves import other_characters
from play.picker import Picker
from rulebook.commands.buttons import Mention
from rulebook.commands.lines import ask_word
from rulebook.format.pack import Pack


def question_actions(member: Member, pack: Pack, picker: Picker) -> Iterator[Action]:
    askable: list[Mention | str] = [*other_characters(picker, pcs_only=member.is_gm)]
    if not member.is_gm:
        askable.append(pack.gm.name)
    fields = [
        whom("Who is asked", askable, missing="Choose who is asked."),
        PickerField("question", "Your question", "sentence", pattern="# {}", missing="Write the question."),
        SECRET,
    ]
    explanation = "It stays on their list until they answer or pass."
    yield Action("ask", "Ask a question", f"/{ask_word(pack)}", fields, text=explanation)
