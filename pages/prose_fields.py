"""Boxes for prose in ordinary forms. static/js/prose.js keeps what is typed in them until the site has it."""

from typing import Any

from django import forms

CHANGED_MEANWHILE = "This was changed elsewhere. Both texts are here, with yours last. Trim them, and save again."


class ParagraphsField(forms.CharField):
    """Browsers end lines with CR LF. Left as they are, those would make an untouched text look changed."""

    def to_python(self, value: Any) -> str:
        return (super().to_python(value) or "").replace("\r\n", "\n")


class ProseField(ParagraphsField):
    """It sends back, in a hidden field, the text that it first showed."""

    def __init__(self, *, rows: int = 3, required: bool = False, **options: Any) -> None:
        widget = forms.Textarea({"rows": rows, "data-prose": True})
        super().__init__(widget=widget, required=required, show_hidden_initial=True, **options)


class ProseForm(forms.Form):
    """Never saves a `ProseField` over words that its writer hasn't seen. `initial` must be what is stored."""

    def clean(self) -> dict[str, Any] | None:
        for box in self:
            if isinstance(box.field, ProseField) and box.name in self.cleaned_data:
                self._keep_newer_text(box)
        return super().clean()

    def _keep_newer_text(self, box: forms.BoundField) -> None:
        if box.html_initial_name not in self.data:
            return
        shown = box.field.to_python(self.data[box.html_initial_name])
        stored = box.field.to_python(box.initial)
        typed = self.cleaned_data[box.name]
        if typed == shown:
            self.cleaned_data[box.name] = stored
        elif stored not in (shown, typed, ""):
            # The form comes back with both texts, and may then replace the stored one.
            data = self.data.copy()  # type: ignore[attr-defined]
            data[box.html_name] = f"{stored}\n\n{typed}"
            data[box.html_initial_name] = stored
            self.data = data
            self.add_error(box.name, CHANGED_MEANWHILE)
