"""The forms for signing up and in, and for changing a profile, an address or a password."""

import unicodedata
from typing import Any

from allauth.account import forms as allauth
from allauth.account.adapter import get_adapter
from allauth.account.models import EmailAddress
from allauth.core import context
from django import forms
from django.contrib.auth.views import redirect_to_login
from django.core.validators import MaxLengthValidator
from django.db import IntegrityError, transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect

from accounts.address_changes import ADDRESS_TAKEN
from accounts.models import TextSize, Theme, User
from accounts.signup import FIRST, INVITED, invited_address, is_first_account_token, must_keep_address, use_invitation
from accounts.zones import listed_zone, time_zones

# A table for `str.translate` that drops these. A change of direction would turn round the text that follows a name.
_INVISIBLE = dict.fromkeys(
    [
        *range(0x202A, 0x202F),  # direction embeddings and overrides
        *range(0x2066, 0x206A),  # direction isolates
        0xFEFF,  # byte order mark
        0x200B,  # zero-width space
    ]
)
# Unicode's category for control characters.
_CONTROL = "Cc"
_MOST_ADDRESS_LENGTH = 254


class NameField(forms.CharField):
    def __init__(self) -> None:
        super().__init__(
            max_length=80,
            label="Your name",
            help_text="What the others at the table call you. Your characters get names of their own.",
            widget=forms.TextInput({"autocomplete": "nickname", "dir": "auto"}),
        )

    def to_python(self, value: Any) -> str:
        kept = []
        for character in str(value or "").translate(_INVISIBLE):
            if character.isspace() or unicodedata.category(character) != _CONTROL:
                kept.append(character)
        words = "".join(kept).split()
        return unicodedata.normalize("NFC", " ".join(words))


class Plain(forms.Form):
    """allauth's forms in the manner of ours: no placeholder that repeats its label, and one line of help."""

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        for name, field in self.fields.items():
            field.widget.attrs.pop("placeholder", None)
            if field.label:
                field.label = field.label.capitalize()
            # "password1" is allauth's name for a new password.
            if name == "password1":
                field.help_text = "At least 8 characters."
            elif "password" in name:
                field.help_text = ""


class LoginForm(Plain, allauth.LoginForm):  # type: ignore[misc]
    pass


class ChangePasswordForm(Plain, allauth.ChangePasswordForm):  # type: ignore[misc]
    pass


class ResetPasswordForm(Plain, allauth.ResetPasswordForm):  # type: ignore[misc]
    pass


class NewPasswordForm(Plain, allauth.ResetPasswordKeyForm):  # type: ignore[misc]
    pass


class SignupForm(Plain, allauth.SignupForm):  # type: ignore[misc]
    name = NameField()
    # The browser fills this in.
    timezone = forms.CharField(required=False, widget=forms.HiddenInput)
    field_order = ("name", "email", "password1")

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["email"].help_text = "For signing in and for mail about your games."
        self.fields["email"].validators.append(MaxLengthValidator(_MOST_ADDRESS_LENGTH))
        self.initial.setdefault("email", invited_address(context.request))

    def clean_email(self) -> str:
        invited = invited_address(context.request)
        if must_keep_address(context.request) and self.cleaned_data["email"].lower() != invited:
            raise forms.ValidationError(f"This invitation is for {invited}. You can change the address afterwards.")
        return str(super().clean_email())

    def try_save(self, request: HttpRequest) -> tuple[User | None, HttpResponse | None]:
        try:
            with transaction.atomic():
                if not use_invitation(request):
                    # Another request has just used it. That page says that an invitation is needed.
                    return None, redirect("account_signup")
                return super().try_save(request)  # type: ignore[no-any-return]
        except IntegrityError:
            # A double click: the other request has made the account.
            return None, redirect_to_login(request.POST.get("next", "/"))

    def save(self, request: HttpRequest) -> User:
        is_first_account = is_first_account_token(request.session.pop(FIRST, ""))
        user: User = super().save(request)
        user.name = self.cleaned_data["name"]
        user.is_admin = is_first_account
        user.timezone = listed_zone(self.cleaned_data["timezone"])
        user.save()
        if is_first_account:
            # The administrator must get in even if the mail settings are wrong.
            for address in EmailAddress.objects.filter(user=user):
                address.set_verified()
        request.session.pop(INVITED, None)
        return user


class ProfileForm(forms.ModelForm[User]):
    name = NameField()
    timezone = forms.ChoiceField(
        label="Time zone",
        help_text="Times on pages and in mail are shown in this zone.",
        choices=lambda: [(zone, zone.replace("_", " ")) for zone in time_zones()],
    )
    theme = forms.ChoiceField(label="Light or dark", choices=Theme.choices, widget=forms.RadioSelect)
    # A form that leaves it out keeps the size that the reader has.
    text_size = forms.ChoiceField(choices=TextSize.choices, widget=forms.RadioSelect, required=False)

    class Meta:
        model = User
        fields = ("name", "timezone", "theme", "text_size")

    def clean_text_size(self) -> str:
        return str(self.cleaned_data["text_size"] or self.instance.text_size)


class PasswordCheckForm(forms.Form):
    """Asks for the password again, so that whoever finds a browser left open can't use the form."""

    password = forms.CharField(
        label="Your password", strip=False, widget=forms.PasswordInput({"autocomplete": "current-password"})
    )

    def __init__(self, user: User, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.user = user

    def clean_password(self) -> str:
        # allauth counts a wrong one against the limit on signing in.
        if not get_adapter().reauthenticate(self.user, self.cleaned_data["password"]):
            raise forms.ValidationError("That is not your password.")
        return ""


class EmailForm(PasswordCheckForm):
    email = forms.EmailField(label="New address", max_length=_MOST_ADDRESS_LENGTH)
    field_order = ("email", "password")

    def clean(self) -> None:
        if self.errors:
            return
        email = self.cleaned_data["email"].lower()
        self.cleaned_data["email"] = email
        if User.objects.filter(email=email).exists():
            self.add_error("email", ADDRESS_TAKEN)
