"""The limit on how fast one person may post. Its number is in `accounts.limits`, with the site's other limits."""

from accounts.limits import spend_by_id
from campaigns.models import Member


def count_post(member: Member) -> None:
    """Count one post against the member's limit, or raise `TooFast`.

    Call it first in each `play` function that takes a post from a page or a mail, so that a refused post counts too.
    `play.posts.publish` does not call it: play scripts, the demo and other programs post far faster than a person may.
    """
    spend_by_id("post", member.user_id)
