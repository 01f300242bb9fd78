"""A list of checkboxes that may run to hundreds, such as a long campaign's cast."""

from collections.abc import Collection
from typing import Any

from django import forms
from django.template.loader import render_to_string
from django.utils.safestring import SafeString

# Its value, its label, and whether it is ticked.
_Box = tuple[str, object, bool]


class Ticks(forms.CheckboxSelectMultiple):
    """It is drawn with one template, where Django's own takes one for each box."""

    # The values that are folded away unless they are ticked.
    folded: Collection[object] = ()

    def render(self, name: str, value: Any, attrs: Any = None, renderer: Any = None) -> SafeString:
        ticked = self.format_value(value) or ()
        in_sight: list[_Box] = []
        folded: list[_Box] = []
        for choice, label in self.choices:
            is_ticked = str(choice) in ticked
            boxes = folded if choice in self.folded and not is_ticked else in_sight
            boxes.append((str(choice), label, is_ticked))
        return render_to_string("partials/ticks.html", {"name": name, "in_sight": in_sight, "folded": folded})
