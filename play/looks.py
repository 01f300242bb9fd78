"""A campaign's theme and banner. Only a GM changes them."""

from django.core.files.base import ContentFile
from django.db import transaction

from campaigns.access import require_gm
from campaigns.events import acting
from campaigns.models import Member
from campaigns.themes import THEMES
from rulebook.errors import Refusal
from threads.models.pictures import new_picture_token
from threads.picture_files import Upload, redraw
from threads.pictures import PICTURE_SIDE


def set_theme(*, member: Member, theme: str) -> None:
    if theme not in THEMES:
        raise Refusal("Choose one of the themes.", field="theme")
    with acting(member):
        require_gm(member)
        member.campaign.theme = theme
        member.campaign.save(update_fields=["theme"])


def set_banner(*, member: Member, upload: Upload | None) -> None:
    """With no upload, the banner is removed and the theme's own picture comes back."""
    require_gm(member)
    # Redrawing takes a while, so it comes before the lock.
    drawn = redraw(upload, side=PICTURE_SIDE, field="banner") if upload else None
    with acting(member):
        require_gm(member)
        campaign = member.campaign
        storage = campaign.banner.storage
        old_file = campaign.banner.name
        if drawn:
            campaign.banner.save(f"{new_picture_token()}.webp", ContentFile(drawn.data), save=False)
        else:
            campaign.banner = ""
        campaign.save(update_fields=["banner"])
        if old_file:
            transaction.on_commit(lambda: storage.delete(old_file))
