"""The forms of the mail settings page."""

from django import forms

from notifications.channels.discord import webhook_path
from notifications.models import Mode


class PreferenceForm(forms.Form):
    mode = forms.ChoiceField(label="Send me mail", choices=Mode.choices, widget=forms.RadioSelect)
    hour = forms.TypedChoiceField(
        label="Hour of the daily digest",
        coerce=int,
        choices=[(hour, f"{hour:02}:00") for hour in range(24)],
    )
    every_scene = forms.BooleanField(
        label="Follow every scene",
        required=False,
        help_text="Otherwise players hear of their characters' scenes, table talk, and posts that name them.",
    )


class WebhookForm(forms.Form):
    url = forms.CharField(
        label="Webhook address",
        max_length=400,
        help_text="In Discord: Edit Channel, Integrations, Webhooks, Copy Webhook URL.",
        widget=forms.TextInput(attrs={"autocomplete": "off", "inputmode": "url"}),
    )

    def clean_url(self) -> str:
        path = webhook_path(self.cleaned_data["url"])
        if path is None:
            raise forms.ValidationError("That is not a Discord webhook. One starts https://discord.com/api/webhooks/.")
        return path
