"""Uploaded pictures."""

import secrets

from django.db import models
from django.utils import timezone

from campaigns.models import Campaign, Member


def new_picture_token() -> str:
    return secrets.token_hex(12)


class Picture(models.Model):
    """Posts and addresses name it by its token."""

    campaign = models.ForeignKey(Campaign, on_delete=models.CASCADE, related_name="pictures", db_index=False)
    token = models.CharField(max_length=24, default=new_picture_token)
    uploader = models.ForeignKey(Member, on_delete=models.CASCADE, related_name="+")
    file = models.FileField(upload_to="pictures")
    width = models.PositiveIntegerField()
    height = models.PositiveIntegerField()
    created_at = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = (models.UniqueConstraint(fields=["campaign", "token"], name="one_picture_a_token"),)

    def __str__(self) -> str:
        return f"Picture {self.token}"

    @property
    def markup(self) -> str:
        return f"![picture](picture:{self.token})"
