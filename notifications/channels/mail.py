"""Mail as a channel: which rows it queues, and how it talks to the mail server. The words are in `letters`."""

import smtplib
from contextlib import suppress

from django.core.mail import EmailMessage, get_connection
from django.db.models import Min, Q
from django.utils import timezone

from campaigns.invitations import LIFETIME, open_invitations
from campaigns.join_requests import inbox_of
from campaigns.models import EventKind, JoinRequest, Member, Role, Session
from moves.models import Prompt
from notifications import addresses, outbox, owed_prompts, pauses
from notifications.between_scenes import owners_with_news
from notifications.channels.base import Channel, ChannelDown, RowRefused
from notifications.letters import dispatch
from notifications.letters.between_scenes import BETWEEN_SCENES
from notifications.models import Kind, Mail, Mode, State
from notifications.news import news_since
from notifications.notices import NewEvents
from notifications.preferences import is_away, preference_of, reachable
from notifications.server_replies import blames_the_content, blames_the_site, is_dead_address
from play.models import OfferState, PlaybookOffer


class Email(Channel):
    """Digests, reminders and stalls go by the clock, so their own modules queue them. They are sent from here too."""

    kinds = dispatch.KINDS

    def queue_news(self, new: NewEvents) -> None:
        listeners = [member for member in new.members if preference_of(member).mode == Mode.AT_ONCE]
        for notice in new.notices_for(listeners):
            outbox.queue_news(notice.member, notice.thread_id, after_seq=notice.after_seq, upto_seq=notice.upto_seq)
        _queue_between_scenes(new, listeners)
        outbox.queue_once(_recaps(new))

    def queue_owed(self, member: Member, *, new: list[Prompt], nudged: list[Prompt]) -> None:
        mode = preference_of(member).mode
        if mode != Mode.NONE and not is_away(member):
            owed_prompts.queue_about(Kind.NUDGE, member, nudged)
        if mode == Mode.AT_ONCE:
            _queue_prompts(member, new)
        elif mode == Mode.OWED:
            _queue_prompts(member, [prompt for prompt in new if not prompt.optional])

    def queue_other(self) -> None:
        outbox.queue_once([*_invitations(), *_join_requests(), *_join_answers(), *_playbook_offers()])

    def server(self) -> str:
        return pauses.smtp_server()

    def open(self) -> None:
        # It connects only when a row turns out to need sending.
        self.connection = get_connection()

    def send(self, row: Mail) -> State:
        message = dispatch.write(row)
        if message is None:
            return State.NOT_NEEDED
        address = message.to[0]
        row.sent_to = addresses.address_digest(address)
        # A password reset is asked for by hand, and may be the only way back in to mend the address.
        if row.kind != Kind.ACCOUNT and addresses.is_dead(address):
            return State.NOT_NEEDED
        try:
            self.connection.open()
        except OSError as error:
            raise _server_down(error) from error
        return self._hand_over(row, message)

    def _hand_over(self, row: Mail, message: EmailMessage) -> State:
        try:
            self.connection.send_messages([message])
        except smtplib.SMTPRecipientsRefused as error:
            reply = _reply_in(error)
            # In SMTP, a code that starts with 5 is final, and one that starts with 4 is worth another try.
            if not (reply.startswith("5") and is_dead_address(reply)):
                raise _mail_refused(error) from error
            addresses.mark_dead(row.sent_to)
            row.error = f"An address bounced for good: {reply}"
            return State.FAILED
        except smtplib.SMTPDataError as error:
            raise _mail_refused(error) from error
        except smtplib.SMTPSenderRefused as error:
            # A mail's size is given with its sender.
            if blames_the_content(_reply_in(error)):
                raise _mail_refused(error) from error
            raise _server_down(error) from error
        except OSError as error:
            # This includes smtplib's other errors.
            raise _server_down(error) from error
        return State.SENT

    def close(self) -> None:
        with suppress(OSError):
            self.connection.close()


def _queue_prompts(member: Member, prompts: list[Prompt]) -> None:
    for group in owed_prompts.group_by_mail(prompts):
        thread_id = group[0].thread_id
        prompt_ids = [prompt.pk for prompt in group]
        if thread_id is None:
            outbox.queue_with_the_rest(Kind.NEWS, member, data={"prompts": prompt_ids})
            continue
        upto_seq = max(prompt.event.seq for prompt in group)
        after_seq = upto_seq
        if preference_of(member).mode == Mode.OWED:
            # Someone who hears of nothing else needs the unread posts that led up to it.
            after_seq = 0
        outbox.queue_news(member, thread_id, after_seq=after_seq, upto_seq=upto_seq, prompt_ids=prompt_ids)


def _queue_between_scenes(new: NewEvents, listeners: list[Member]) -> None:
    # Nearly all news is in threads, and then one query will do.
    outside_threads = new.events.filter(place=None, kind__in=[EventKind.ROLL, EventKind.ANSWER])
    first_seq = outside_threads.aggregate(seq=Min("seq"))["seq"]
    if first_seq is None:
        return
    owner_ids = owners_with_news(new.campaign, first_seq - 1, new.campaign.last_seq)
    for member in listeners:
        if member.pk in owner_ids:
            outbox.queue_with_the_rest(BETWEEN_SCENES, member, after_seq=first_seq - 1, upto_seq=new.campaign.last_seq)


def _recaps(new: NewEvents) -> list[Mail]:
    sessions = Session.objects.filter(campaign=new.campaign)
    rows = []
    for session in sessions.filter(end_seq__gt=new.after_seq, ended_at__gte=news_since(new.campaign)):
        for member in new.members:
            if session.ended_at and session.ended_at >= member.joined_at:
                rows.append(outbox.row_for(Kind.RECAP, member, about=session.pk, id=session.pk))
    return rows


def _invitations() -> list[Mail]:
    invitation_ids = open_invitations().exclude(email="").values_list("pk", flat=True)
    return [Mail(kind=Kind.INVITATION, key=f"{Kind.INVITATION}:{pk}", data={"id": pk}) for pk in invitation_ids]


def _join_requests() -> list[Mail]:
    lately = timezone.now() - LIFETIME
    unanswered = JoinRequest.objects.filter(campaign__deleted_at=None, answered_at=None, created_at__gt=lately)
    waiting = list(unanswered.filter(is_repeat=False).values_list("pk", "campaign_id", "email"))
    campaign_ids = {campaign_id for _, campaign_id, _ in waiting}
    rows = [_receipt(request_id, email) for request_id, _, email in waiting if email]
    for gm in reachable().filter(role=Role.GM, campaign_id__in=campaign_ids):
        for request_id, campaign_id, _ in waiting:
            if campaign_id == gm.campaign_id:
                rows.append(outbox.row_for(Kind.JOIN_REQUEST, gm, about=request_id, id=request_id))
    return rows


def _receipt(request_id: int, email: str) -> Mail:
    """The one mail that an inbox ever gets on a stranger's word. Its row outlives the request and the campaign."""
    key = f"{Kind.RECEIPT}:{addresses.digest_of(inbox_of(email))}"
    return Mail(kind=Kind.RECEIPT, key=key, data={"id": request_id})


def _join_answers() -> list[Mail]:
    """A stranger who is accepted is mailed an invitation, and one who is declined is mailed nothing."""
    lately = timezone.now() - LIFETIME
    answered = JoinRequest.objects.filter(campaign__deleted_at=None, user__isnull=False, answered_at__gt=lately)
    rows = []
    for request_id, user_id in answered.values_list("pk", "user_id"):
        key = f"{Kind.JOIN_ANSWER}:{request_id}"
        rows.append(Mail(kind=Kind.JOIN_ANSWER, key=key, user_id=user_id, data={"id": request_id}))
    return rows


def _playbook_offers() -> list[Mail]:
    """An offer is told to the GMs, and its answer to whoever made it. The letters check that each still holds."""
    lately = timezone.now() - LIFETIME
    is_new = Q(state=OfferState.WAITING, created_at__gt=lately) | Q(answered_at__gt=lately)
    offers = list(PlaybookOffer.objects.filter(is_new).select_related("member").defer("text"))
    rows = []
    for member in reachable().filter(campaign_id__in={offer.member.campaign_id for offer in offers}):
        for offer in offers:
            if offer.answered_at and offer.member_id == member.pk:
                rows.append(outbox.row_for(Kind.PLAYBOOK_ANSWER, member, about=offer.pk, id=offer.pk))
            elif not offer.answered_at and member.is_gm and offer.member.campaign_id == member.campaign_id:
                rows.append(outbox.row_for(Kind.PLAYBOOK_OFFER, member, about=offer.pk, id=offer.pk))
    return rows


def _server_down(error: OSError) -> ChannelDown:
    return ChannelDown(f"The mail server can't be used: {_reply_in(error)}")


def _mail_refused(error: OSError) -> RowRefused | ChannelDown:
    # A server may keep a complaint about the sender until it is given a recipient, or the mail itself.
    reply = _reply_in(error)
    if blames_the_site(reply) and not blames_the_content(reply):
        return _server_down(error)
    return RowRefused(f"The mail server would not take a mail: {reply}")


def _reply_in(error: OSError) -> str:
    """What the server said, such as "550 5.1.1 no such user", or else what went wrong."""
    words: str | bytes
    if isinstance(error, smtplib.SMTPRecipientsRefused):
        # Each mail has one recipient.
        code, words = next(iter(error.recipients.values()))
    elif isinstance(error, smtplib.SMTPResponseException):
        code, words = error.smtp_code, error.smtp_error
    else:
        return str(error) or type(error).__name__
    if isinstance(words, bytes):
        words = words.decode(errors="replace")
    return f"{code} {words}"
