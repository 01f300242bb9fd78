"""The forms of the notification settings page."""

import re
from typing import Any

from django import forms

from notifications.channels.discord import webhook_path
from notifications.models import AlertSettings, Mode
from notifications.push.service import is_push_service

_HOURS = [(hour, f"{hour:02}:00") for hour in range(24)]
# The number alone, or as Discord writes a mention, such as "<@80351110224678912>".
_DISCORD_ID = re.compile(r"(?:<@!?|@)?([1-9][0-9]{16,19})>?")


class PreferenceForm(forms.Form):
    mode = forms.ChoiceField(label="Send me mail", choices=Mode.choices, widget=forms.RadioSelect)
    hour = forms.TypedChoiceField(
        label="Hour of the daily digest",
        coerce=int,
        choices=_HOURS,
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


def _quiet_hour(label: str) -> forms.TypedChoiceField:
    return forms.TypedChoiceField(
        label=label, coerce=int, choices=[("", "Not set"), *_HOURS], required=False, empty_value=None
    )


class AlertForm(forms.ModelForm[AlertSettings]):
    pushes_posts = forms.BooleanField(
        label="Push new posts too",
        required=False,
        help_text="In the scenes that you follow, or meant for you. Otherwise only what you owe is pushed.",
    )
    quiet_from = _quiet_hour("Quiet from")
    quiet_until = _quiet_hour("Until")
    discord_id = forms.CharField(
        label="Your Discord user ID",
        required=False,
        max_length=100,
        help_text="In Discord, switch on Developer Mode in the settings. Then open your profile and Copy User ID.",
        widget=forms.TextInput(attrs={"autocomplete": "off", "inputmode": "numeric"}),
    )

    class Meta:
        model = AlertSettings
        fields = ("pushes_posts", "quiet_from", "quiet_until", "discord_id")

    def clean_discord_id(self) -> str:
        typed = self.cleaned_data["discord_id"]
        if not typed:
            return ""
        found = _DISCORD_ID.fullmatch(typed)
        if found is None:
            raise forms.ValidationError("A user ID is a number of 17 to 20 digits, and not your Discord name.")
        return found[1]

    def clean(self) -> dict[str, Any]:
        start, end = self.cleaned_data.get("quiet_from"), self.cleaned_data.get("quiet_until")
        if (start is None) != (end is None):
            self.add_error("quiet_until", "Set both ends of your quiet hours, or neither.")
        elif start is not None and start == end:
            self.add_error("quiet_until", "Quiet hours can’t end at the hour when they start.")
        return self.cleaned_data


class SubscriptionForm(forms.Form):
    """What a browser gives when it subscribes. The keys are 65 and 16 bytes, in base64 for URLs."""

    endpoint = forms.CharField(max_length=2000)
    p256dh = forms.RegexField(r"\AB[A-Za-z0-9_-]{86}=?\Z")
    auth = forms.RegexField(r"\A[A-Za-z0-9_-]{22}(==)?\Z")

    def clean_endpoint(self) -> str:
        endpoint: str = self.cleaned_data["endpoint"]
        if not is_push_service(endpoint):
            raise forms.ValidationError("This site sends only to the push services of Google, Mozilla, Apple and Edge.")
        return endpoint
