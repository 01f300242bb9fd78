"""The user, who signs in with an email address."""

from typing import Any, ClassVar

from django.contrib.auth.base_user import AbstractBaseUser, BaseUserManager
from django.db import models
from django.utils.crypto import salted_hmac
from django.utils.timezone import now


class Theme(models.TextChoices):
    AUTO = "auto", "Same as my device"
    LIGHT = "light", "Light"
    DARK = "dark", "Dark"


class TextSize(models.TextChoices):
    SMALL = "small", "Small"
    USUAL = "usual", "Usual"
    LARGE = "large", "Large"
    LARGER = "larger", "Larger"
    LARGEST = "largest", "Largest"


class UserManager(BaseUserManager["User"]):
    def create_user(self, email: str, password: str | None = None, **fields: Any) -> "User":
        email = email.strip().lower()
        fields.setdefault("name", email.partition("@")[0][:80])
        user = self.model(email=email, **fields)
        user.set_password(password)
        user.save(using=self._db)
        return user

    def create_superuser(self, email: str, password: str | None = None, **fields: Any) -> "User":
        return self.create_user(email, password, is_admin=True, **fields)


class User(AbstractBaseUser):
    email = models.EmailField(unique=True)
    # An address that waits to be confirmed. It is kept out of allauth's table, where it could reset the password.
    pending_email = models.EmailField(blank=True, default="")
    name = models.CharField(max_length=80)
    timezone = models.CharField("time zone", max_length=64, default="UTC")
    theme = models.CharField(max_length=10, choices=Theme.choices, default=Theme.AUTO)
    text_size = models.CharField(max_length=10, choices=TextSize.choices, default=TextSize.USUAL, db_default="usual")
    # False while the account is suspended.
    is_active = models.BooleanField(default=True)
    # An administrator looks after the site and its accounts, and gets no access to anyone's campaign.
    is_admin = models.BooleanField(default=False)
    joined_at = models.DateTimeField(default=now)
    # How often the account has been signed out everywhere. A session lasts only while this stays the same.
    sign_outs = models.PositiveIntegerField(default=0)

    objects: ClassVar[UserManager] = UserManager()

    USERNAME_FIELD = "email"
    EMAIL_FIELD = "email"
    REQUIRED_FIELDS = ["name"]

    def __str__(self) -> str:
        return self.name

    def get_session_auth_hash(self) -> str:
        password_hash = super().get_session_auth_hash()
        if not self.sign_outs:
            return password_hash
        return salted_hmac("sign-outs", f"{self.sign_outs}:{password_hash}", algorithm="sha256").hexdigest()

    def sign_out_everywhere(self) -> None:
        User.objects.filter(pk=self.pk).update(sign_outs=models.F("sign_outs") + 1)
        self.refresh_from_db(fields=["sign_outs"])
