"""Mail about getting a seat. Each function returns None if there is no longer anything to say."""

from campaigns.invitations import open_invitations
from campaigns.models import JoinRequest, Member, Role
from notifications.letters.letter import Letter
from notifications.links import absolute
from notifications.models import Mail

_AS = {Role.GM: "to run", Role.PLAYER: "to play in", Role.SPECTATOR: "to follow"}


def invitation(mail: Mail) -> tuple[str, Letter] | None:
    found = open_invitations().select_related("campaign", "invited_by", "seat").filter(pk=mail.data["id"]).first()
    if found is None:
        return None
    campaign = found.campaign
    invites = f"{found.invited_by.name} invites you {_AS[Role(found.role)]} {campaign.name}"
    lead = [f"{invites}, a game played by post."]
    if found.seat:
        lead.append(f"A seat is kept for you as {found.seat.name}, with any characters made for it.")
    lead.append(f"The link works once, until {found.expires_at.day} {found.expires_at:%B %Y}.")
    button = ("See the invitation", absolute("invitation", found.token))
    return found.email, Letter(invites, campaign.name, lead, quoted=campaign.blurb, button=button)


def join_request(mail: Mail, member: Member) -> Letter | None:
    request = JoinRequest.objects.select_related("user").filter(pk=mail.data["id"], answered_at=None).first()
    if request is None or not member.is_gm:
        return None
    asks = f"{request.user.name} asks to join"
    button = ("Answer the request", absolute("members", member.campaign_id))
    return Letter(f"[{member.campaign.name}] {asks}", asks, quoted=request.message, button=button, member=member)


def join_answer(mail: Mail) -> tuple[str, Letter] | None:
    answered = JoinRequest.objects.filter(user__is_active=True, campaign__deleted_at=None)
    request = answered.select_related("user", "campaign").filter(pk=mail.data["id"]).first()
    if request is None:
        return None
    name = request.campaign.name
    letter = Letter(f"[{name}] Your request to join", name, ["The GM has declined your request to join."])
    if request.accepted:
        letter.lead = ["The GM has accepted your request. You have a seat at the table."]
        letter.button = ("Go to the campaign", absolute("campaign", request.campaign_id))
    return request.user.email, letter
