"""Pinging someone in the campaign's Discord channel when the game waits on them."""

from django.conf import settings
from django.db.models import QuerySet

from campaigns.access import reader_of
from campaigns.models import Member
from moves.access import addressed_to, open_prompts
from moves.models import Prompt
from moves.prompt_views import prompt_views
from notifications import alerts
from notifications.channels import discord
from notifications.channels.base import Channel
from notifications.links import where_to_answer
from notifications.models import Mail, State, Webhook
from notifications.preferences import is_away, recipient_of
from notifications.reminders import worth_chasing


class DiscordPings(Channel):
    """The whole channel sees a ping, so a secret prompt neither makes one, nor changes its words or its time."""

    kinds = (alerts.PING,)

    def queue_owed(self, member: Member, *, new: list[Prompt], nudged: list[Prompt]) -> None:
        if _webhook_of(member) is None or not alerts.alert_settings_of(member.user_id).discord_id:
            return
        public = set(_owed_in_public(member, [prompt.pk for prompt in new + nudged]))
        new = [prompt for prompt in new if prompt in public]
        nudged = [prompt for prompt in nudged if prompt in public]
        alerts.queue_owed_alert(alerts.PING, member, new=new, chased=nudged)

    def queue_reminder(self, member: Member, prompts: list[Prompt]) -> None:
        self.queue_owed(member, new=[], nudged=prompts)

    def send(self, row: Mail) -> State:
        member = recipient_of(row)
        if member is None or is_away(member):
            return State.NOT_NEEDED
        webhook = _webhook_of(member)
        chosen = alerts.alert_settings_of(member.user_id)
        if webhook is None or not chosen.discord_id or alerts.hold_if_quiet(row, member, chosen):
            return State.NOT_NEEDED
        prompts = list(_owed_in_public(member, row.data["prompts"]))
        if not prompts:
            return State.NOT_NEEDED
        (first,) = prompt_views(reader_of(member.campaign), prompts[:1])
        words = f"<@{chosen.discord_id}> The game is waiting on you for {first.waiting_for}"
        if first.thread_title:
            words += f" in **{discord.as_plain_text(first.thread_title)}**"
        if len(prompts) > 1:
            words += f", and {len(prompts) - 1} more"
        message = {
            # The brackets keep Discord from fetching the page for a preview.
            "content": f"{words}.\n<{settings.SITE_URL}{where_to_answer(first)}>",
            "allowed_mentions": {"parse": [], "users": [chosen.discord_id]},
        }
        return discord.send_message(row, webhook, first.thread_id or 0, message)


def _webhook_of(member: Member) -> Webhook | None:
    return Webhook.objects.filter(campaign_id=member.campaign_id, broken=False).first()


def _owed_in_public(member: Member, prompt_ids: list[int]) -> QuerySet[Prompt]:
    """Those of the prompts that even a visitor can see the game waiting on."""
    public = open_prompts(reader_of(member.campaign))
    return worth_chasing(public.filter(addressed_to(member), pk__in=prompt_ids))
