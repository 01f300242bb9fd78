"""From an outbox row to a message, or to nothing if it is no longer wanted or allowed."""

from collections.abc import Callable

from django.core.mail import EmailMessage

from campaigns.models import Member
from notifications.letters import membership, recaps, scenes, summaries
from notifications.letters.letter import Letter, envelope, to_message
from notifications.models import Kind, Mail, Mode
from notifications.preferences import preference_of, reachable

_FOR_MEMBERS: dict[str, Callable[[Mail, Member], Letter | None]] = {
    Kind.NEWS: scenes.about_a_scene,
    Kind.REMINDER: scenes.about_a_scene,
    Kind.NUDGE: scenes.about_a_scene,
    Kind.RESULT: scenes.about_a_scene,
    Kind.DIGEST: summaries.digest,
    Kind.RECAP: recaps.recap,
    Kind.OVERDUE: summaries.overdue,
    Kind.QUIET_GM: summaries.quiet_gm,
    Kind.LONG_SESSION: summaries.long_session,
    Kind.JOIN_REQUEST: membership.join_request,
}


def write(mail: Mail) -> EmailMessage | None:
    if mail.kind == Kind.ACCOUNT:
        return envelope(mail, mail.data["to"], mail.data["subject"], mail.data["text"], mail.data["html"])
    addressed = _addressed_letter(mail)
    return to_message(mail, *addressed) if addressed else None


def _addressed_letter(mail: Mail) -> tuple[str, Letter] | None:
    if mail.kind == Kind.INVITATION:
        return membership.invitation(mail)
    if mail.user is None or not mail.user.is_active:
        return None
    if mail.kind == Kind.JOIN_ANSWER:
        return membership.join_answer(mail)
    if mail.kind == Kind.REFUSAL:
        return mail.user.email, scenes.refusal(mail)
    member = reachable().filter(pk=mail.member_id or 0, user=mail.user).first()
    if member is None or (preference_of(member).mode == Mode.NONE and mail.kind != Kind.RESULT):
        return None
    letter = _FOR_MEMBERS[mail.kind](mail, member)
    return (mail.user.email, letter) if letter else None
