"""From an outbox row to a message, or to nothing if it is no longer wanted or allowed."""

from collections.abc import Callable

from django.core.mail import EmailMessage

from campaigns.models import Member
from notifications.letters import between_scenes, membership, playbooks, recaps, scenes, summaries
from notifications.letters.letter import Letter, envelope, to_message
from notifications.models import Kind, Mail, Mode
from notifications.preferences import preference_of, recipient_of
from notifications.unposted import UNPOSTED, unposted

_FOR_MEMBERS: dict[str, Callable[[Mail, Member], Letter | None]] = {
    Kind.NEWS: scenes.about_a_scene,
    Kind.REMINDER: scenes.about_a_scene,
    Kind.NUDGE: scenes.about_a_scene,
    Kind.RESULT: scenes.about_a_scene,
    between_scenes.BETWEEN_SCENES: between_scenes.between_scenes,
    UNPOSTED: unposted,
    Kind.DIGEST: summaries.digest,
    Kind.RECAP: recaps.recap,
    Kind.OVERDUE: summaries.overdue,
    Kind.QUIET_GM: summaries.quiet_gm,
    Kind.LONG_SESSION: summaries.long_session,
    Kind.JOIN_REQUEST: membership.join_request,
    Kind.PLAYBOOK_OFFER: playbooks.offered,
    Kind.PLAYBOOK_ANSWER: playbooks.answered,
}
# Every kind of row that `write` knows. The readers of the last five need have no seat.
KINDS = (*_FOR_MEMBERS, Kind.ACCOUNT, Kind.INVITATION, Kind.RECEIPT, Kind.JOIN_ANSWER, Kind.REFUSAL)


def write(mail: Mail) -> EmailMessage | None:
    if mail.kind == Kind.ACCOUNT:
        data = mail.data
        return envelope(mail, to=data["to"], subject=data["subject"], text=data["text"], html=data["html"])
    addressed = _addressed_letter(mail)
    if addressed is None:
        return None
    address, letter = addressed
    return to_message(mail, address, letter)


def _addressed_letter(mail: Mail) -> tuple[str, Letter] | None:
    if mail.kind == Kind.INVITATION:
        return membership.invitation(mail)
    if mail.kind == Kind.RECEIPT:
        return membership.receipt(mail)
    if mail.user is None or not mail.user.is_active:
        return None
    if mail.kind == Kind.JOIN_ANSWER:
        return membership.join_answer(mail)
    if mail.kind == Kind.REFUSAL:
        return mail.user.email, scenes.refusal(mail)
    member = recipient_of(mail)
    if member is None:
        return None
    # Someone who wants no mail is still told what became of a reply that they sent, or a post that they scheduled.
    if preference_of(member).mode == Mode.NONE and mail.kind not in (Kind.RESULT, UNPOSTED):
        return None
    letter = _FOR_MEMBERS[mail.kind](mail, member)
    if letter is None:
        return None
    return mail.user.email, letter
