"""Every channel, in the order that they take their turns."""

from notifications.channels.base import Channel
from notifications.channels.discord import Discord
from notifications.channels.mail import Email

CHANNELS: list[type[Channel]] = [Email, Discord]
