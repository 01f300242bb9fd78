"""A game's own words for its GM and its XP, and what it is without. Every template has these, with no loading."""

from django import template

from campaigns.models import Member
from campaigns.packs import pack_of
from rulebook.format.pack import NameList

register = template.Library()


@register.simple_tag(takes_context=True)
def worded(context: template.Context, sentence: str) -> str:
    """`Pack.worded`, for the campaign of the page's `member`, or its `campaign`."""
    member = context.get("member")
    campaign = member.campaign if member else context.get("campaign")
    if not campaign:
        return sentence
    return pack_of(campaign).worded(sentence)


@register.simple_tag(takes_context=True)
def gm(context: template.Context) -> str:
    return worded(context, "GM")


@register.filter
def lacks(member: Member, thing: str) -> bool:
    """Whether the member's game is without this: see `Pack.without`."""
    return thing in pack_of(member.campaign).without


@register.filter
def name_lists(member: Member) -> list[NameList]:
    """The lists of the member's game that have names for NPCs."""
    return [name_list for name_list in pack_of(member.campaign).name_lists if name_list.names]
