from campaigns.models.campaign import Campaign, PackVersion
from campaigns.models.events import Event, Place, Session
from campaigns.models.people import Invitation, JoinRequest, Member, Persona, Role

__all__ = [
    "Campaign",
    "Event",
    "Invitation",
    "JoinRequest",
    "Member",
    "PackVersion",
    "Persona",
    "Place",
    "Role",
    "Session",
]
