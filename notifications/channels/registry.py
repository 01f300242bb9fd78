"""Every channel, in the order that they take their turns."""

from notifications.channels.base import Channel
from notifications.channels.discord import Discord
from notifications.channels.discord_pings import DiscordPings
from notifications.channels.mail import Email
from notifications.channels.push import Push

CHANNELS: list[type[Channel]] = [Email, Push, Discord, DiscordPings]
