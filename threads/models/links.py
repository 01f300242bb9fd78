"""What leads to the world's pages: mentions in text, and pins on maps."""

from django.db import models

from campaigns.models import Campaign
from threads.models.pictures import Picture
from threads.models.posts import Part
from threads.models.world import WorldPage, new_page_token

WHOLE_MAP = 10_000
LONGEST_LABEL = 80


class Mention(models.Model):
    """A `[[name]]` in a part. It points to no page, since that depends on the reader. Its part's HTML says it all."""

    campaign = models.ForeignKey(Campaign, on_delete=models.CASCADE, related_name="+", db_index=False)
    part = models.ForeignKey(Part, on_delete=models.CASCADE, related_name="+")
    key = models.TextField()
    # The name as it was typed, or nothing if readers are shown other words.
    shown_name = models.TextField(blank=True)
    written_at = models.DateTimeField()

    class Meta:
        indexes = (models.Index(fields=["campaign", "key"], name="mentions_of_a_name"),)

    def __str__(self) -> str:
        return f"Mention in part {self.part_id}"


class Map(models.Model):
    """A page's map, in two sizes. They are one picture if the upload was small."""

    page = models.OneToOneField(WorldPage, on_delete=models.CASCADE, related_name="map")
    small = models.ForeignKey(Picture, on_delete=models.CASCADE, related_name="small_maps")
    large = models.ForeignKey(Picture, on_delete=models.CASCADE, related_name="large_maps")

    def __str__(self) -> str:
        return f"Map of page {self.page_id}"


class Pin(models.Model):
    """It belongs to the page, so it outlasts a change of map."""

    page = models.ForeignKey(WorldPage, on_delete=models.CASCADE, related_name="pins", db_index=False)
    # Forms name it by this, since a gap in a count would betray a hidden pin.
    token = models.CharField(max_length=12, default=new_page_token)
    # From the top left corner, in ten-thousandths of the map's width and height.
    across = models.PositiveSmallIntegerField()
    down = models.PositiveSmallIntegerField()
    # With no label, it goes by the name of its target.
    label = models.CharField(max_length=LONGEST_LABEL, blank=True)
    target = models.ForeignKey(WorldPage, null=True, blank=True, on_delete=models.CASCADE, related_name="+")
    hidden = models.BooleanField(default=False)

    class Meta:
        constraints = (models.UniqueConstraint(fields=["page", "token"], name="one_pin_a_token"),)

    def __str__(self) -> str:
        return self.label or (self.target.name if self.target else "")

    @property
    def percent_across(self) -> str:
        return f"{self.across / 100:g}"

    @property
    def percent_down(self) -> str:
        return f"{self.down / 100:g}"

    @property
    def label_anchor(self) -> str:
        """In SVG's words. Near either edge, the label runs inwards."""
        return ("start", "middle", "end")[self.across * 3 // (WHOLE_MAP + 1)]

    @property
    def whereabouts(self) -> str:
        """Its ninth of the map, for those who can't see it."""
        row = ("top", "", "bottom")[self.down * 3 // (WHOLE_MAP + 1)]
        column = ("left", "", "right")[self.across * 3 // (WHOLE_MAP + 1)]
        return f"{row} {column}".strip() or "middle"
