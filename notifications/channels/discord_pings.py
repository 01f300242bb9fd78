"""Pinging someone in the campaign's Discord channel when the game waits on them."""

from django.conf import settings
from django.db.models import QuerySet

from campaigns.access import reader_of
from campaigns.models import Campaign, Member
from moves.access import addressed_to, open_prompts
from moves.models import Prompt
from moves.prompt_views import prompt_views
from notifications import alerts
from notifications.channels import discord
from notifications.channels.base import Channel, Owing
from notifications.links import where_to_answer
from notifications.models import Mail, State, Webhook
from notifications.preferences import is_away, recipient_of
from notifications.reminders import worth_chasing


class DiscordPings(Channel):
    """The whole channel sees a ping, so a secret prompt neither makes one, nor changes its words or its time."""

    kinds = (alerts.PING,)

    def queue_owed(self, member: Member, *, new: list[Prompt], nudged: list[Prompt]) -> None:
        self.queue_all_owed([Owing(member, new, nudged)])

    def queue_all_owed(self, owing: list[Owing]) -> None:
        if not owing or _webhook_of(owing[0].member) is None:
            return
        chosen = alerts.alert_settings_by_user([one.member.user_id or 0 for one in owing])
        pinged = [one for one in owing if chosen[one.member.user_id or 0].discord_id]
        prompt_ids = [prompt.pk for one in pinged for prompt in one.new + one.nudged]
        public = set(_in_public(owing[0].member.campaign, prompt_ids))
        for member, new, nudged in pinged:
            alerts.queue_owed_alert(
                alerts.PING,
                member,
                new=[prompt for prompt in new if prompt in public],
                chased=[prompt for prompt in nudged if prompt in public],
            )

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
        prompts = list(_in_public(member.campaign, row.data["prompts"]).filter(addressed_to(member)))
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


def _in_public(campaign: Campaign, prompt_ids: list[int]) -> QuerySet[Prompt]:
    """Those of the prompts that even a visitor can see the game waiting on."""
    return worth_chasing(open_prompts(reader_of(campaign)).filter(pk__in=prompt_ids))
