"""The pages of a campaign's world, and the names that they once had."""

import secrets

from django.db import models
from django.db.models.functions import Now
from django.urls import reverse
from django.utils import timezone

from campaigns import audiences
from campaigns.models import Campaign, Member, Persona
from rulebook.names import fold
from threads.models.threads import Thread
from threads.search_words import without_accents

# Folding can lengthen a name many times over, and PostgreSQL's indexes take only short values.
_LONGEST_KEY = 200


def new_page_token() -> str:
    return secrets.token_hex(6)


def name_key(name: str) -> str:
    """The form in which names are sorted and compared."""
    return without_accents(fold(name))[:_LONGEST_KEY]


class PageGroup(models.TextChoices):
    PEOPLE = "people", "People"
    PLACES = "places", "Places"
    FACTIONS = "factions", "Factions"
    THINGS = "things", "Things"
    LORE = "lore", "Lore"


class WorldPage(models.Model):
    """Its text is the post in its thread, and that thread's place says who may read it.

    A character's page has no thread until something is written on it, and is hidden when the character is.
    """

    campaign = models.ForeignKey(Campaign, on_delete=models.CASCADE, related_name="world_pages", db_index=False)
    # Addresses name it by this, since a gap in a count would betray a hidden page.
    token = models.CharField(max_length=12, default=new_page_token)
    thread = models.OneToOneField(Thread, null=True, blank=True, on_delete=models.CASCADE, related_name="world_page")
    persona = models.OneToOneField(Persona, null=True, blank=True, on_delete=models.CASCADE, related_name="world_page")
    name = models.CharField(max_length=160)
    # `name_key(name)`
    key = models.TextField()
    # When it took this name. A link means the page that had its name when the link was written.
    named_at = models.DateTimeField(default=timezone.now, db_default=Now())
    group = models.CharField(max_length=10, choices=PageGroup.choices, default=PageGroup.LORE)
    # Only GMs write on a locked page.
    locked = models.BooleanField(default=False)
    # A deleted page is kept, for a GM to bring back.
    deleted = models.BooleanField(default=False)
    made_by = models.ForeignKey(Member, null=True, blank=True, on_delete=models.SET_NULL, related_name="+")

    class Meta:
        constraints = (models.UniqueConstraint(fields=["campaign", "token"], name="one_page_a_token"),)
        indexes = (
            models.Index(fields=["campaign", "key"], name="pages_by_name"),
            models.Index(fields=["campaign", "group", "key"], name="pages_of_a_group"),
        )

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("world_page", args=[self.campaign_id, self.token])

    @property
    def audience(self) -> str:
        if self.persona and self.persona.hidden:
            return audiences.GMS_ONLY
        if self.thread:
            return self.thread.place.audience
        return audiences.EVERYONE

    @property
    def audience_in_a_word(self) -> str:
        """For a page that is not for everyone."""
        return "Hidden" if self.audience == audiences.GMS_ONLY else "Private"


class FormerName(models.Model):
    """It still leads to its page, but only for those who could see the page while it had that name."""

    page = models.ForeignKey(WorldPage, on_delete=models.CASCADE, related_name="former_names")
    name = models.CharField(max_length=160)
    key = models.TextField(db_index=True)
    audience = models.TextField(blank=True)
    since = models.DateTimeField(default=timezone.now, db_default=Now())
    until = models.DateTimeField(default=timezone.now, db_default=Now())

    def __str__(self) -> str:
        return self.name
