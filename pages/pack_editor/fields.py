"""Form fields for values that are typed as a few words."""

import re
from typing import Any

from django import forms

from rulebook.names import fold, plain


class Words(forms.CharField):
    def __init__(self, *, rows: int = 0, **options: Any) -> None:
        attrs = {"dir": "auto"}
        widget = forms.Textarea(attrs | {"rows": str(rows)}) if rows else forms.TextInput(attrs)
        options.setdefault("required", False)
        super().__init__(widget=widget, **options)

    def to_python(self, value: Any) -> Any:
        return str(super().to_python(value)).replace("\r\n", "\n").replace("\r", "\n")


class Written(Words):
    """A value that is not text, but is shown and typed as text."""

    def show(self, value: Any) -> str:
        return str(value)

    def read(self, text: str) -> Any:
        return int(text) if re.fullmatch(r"[+-]?[0-9]{1,9}", text := plain(text)) else text

    def prepare_value(self, value: Any) -> Any:
        return value if value is None or isinstance(value, str) else self.show(value)

    def clean(self, value: Any) -> Any:
        text = super().clean(value)
        return self.read(text) if text else None

    def has_changed(self, initial: Any, data: Any) -> bool:
        return super().has_changed(self.prepare_value(initial), data)


class Lines(Written):
    def __init__(self, **options: Any) -> None:
        super().__init__(rows=3, **options)

    def show(self, value: Any) -> str:
        return "\n".join(" ".join(str(item).split()) for item in value)

    def read(self, text: str) -> Any:
        return [line.strip() for line in text.split("\n") if line.strip()]


class Numbers(Written):
    """ "Cool +1, Hard 0". With `many`, one such set a line."""

    def __init__(self, names: dict[str, str], *, many: bool = False, **options: Any) -> None:
        super().__init__(rows=4 if many else 0, **options)
        self.names = names
        self.many = many

    def show(self, value: Any) -> str:
        if isinstance(value, int):
            return str(value)
        lines = value if self.many else [value]
        return "\n".join(", ".join(f"{self.names.get(k, k)} {n:+}" for k, n in line.items()) for line in lines)

    def read(self, text: str) -> Any:
        if self.many:
            return [self.read_set(line) for line in text.split("\n") if line.strip()]
        return int(text) if re.fullmatch(r"[0-9]{1,9}", text) else self.read_set(text)

    def read_set(self, text: str) -> dict[str, int]:
        ids = {fold(name): key for key, shown in self.names.items() for name in (key, shown)}
        *pieces, rest = re.split(r"(?:(?<![\w])|(?=[+-]))([+-]? ?[0-9]{1,9})\b[,;]?", plain(text))
        if rest.strip(" ."):
            raise forms.ValidationError(f"“{rest.strip()}” needs a number after it.")
        found = {}
        for name, number in zip(pieces[::2], pieces[1::2], strict=True):
            name = name.strip(" :=")
            if fold(name) not in ids:
                raise forms.ValidationError(
                    f"“{name}” is not one of: {', '.join(self.names.values()) or 'nothing yet'}."
                )
            found[ids[fold(name)]] = int(number.replace(" ", ""))
        return found


class Wordings(Lines):
    """ "name: words", one a line."""

    def show(self, value: Any) -> str:
        return super().show([f"{key}: {text}" for key, text in value.items()])

    def read(self, text: str) -> Any:
        pairs = [line.partition(":") for line in super().read(text)]
        if not all(colon for _, colon, _ in pairs):
            raise forms.ValidationError("Write each as a short name, a colon and the words.")
        return {key.strip(): words.strip() for key, _, words in pairs}


class ManyFiles(forms.FileField):
    class Input(forms.FileInput):
        allow_multiple_selected = True

    widget = Input

    def clean(self, data: Any, initial: Any = None) -> Any:
        clean_one = super().clean
        return [clean_one(upload) for upload in data or ()]
