"""The mail that sums up a session."""

from django.template.defaultfilters import pluralize

from campaigns.models import Member, Session
from moves.recap import Recap, SceneRecap, recap_for
from notifications.letters.letter import Letter, Listing
from notifications.links import absolute
from notifications.models import Mail, Mode
from notifications.preferences import preference_of

_MOST_LINES = 12


def recap(mail: Mail, member: Member) -> Letter | None:
    session = Session.objects.filter(pk=mail.data["id"], campaign_id=member.campaign_id).exclude(ended_at=None).first()
    if session is None or preference_of(member).mode == Mode.OWED:
        return None
    record = recap_for(member, session)
    heading = f"Session {session.number} in brief"
    letter = Letter(f"[{member.campaign.name}] {heading}", heading, [_totals(record)], member=member)
    letter.listings = [_scene(scene) for scene in record.scenes]
    for one in record.characters:
        title = f"{one.name} {one.summary}" if one.summary else one.name
        letter.listings.append(Listing(title, _latest([entry.text for entry in (*one.harm, *one.ties, *one.growth)])))
    if record.clocks:
        letter.listings.append(Listing("Clocks", _latest(record.clocks)))
    letter.button = ("Read the whole recap", absolute("recap", member.campaign_id, session.number))
    return letter


def _count(number: int, thing: str) -> str:
    return f"{number} {thing}{pluralize(number)}"


def _totals(record: Recap) -> str:
    played = f"{_count(record.posts, 'post')} in {_count(len(record.scenes), 'scene')}"
    tally = ", ".join(f"{record.tally[tone]} {tone}" for tone in ("strong", "weak", "miss") if record.tally.get(tone))
    return f"{played}, with {_count(record.rolls, 'roll')}: {tally}." if tally else f"{played}."


def _scene(scene: SceneRecap) -> Listing:
    cast = f", with {', '.join(scene.speakers)}" if scene.speakers else ""
    rolls = [f"{card.headline}: {card.total}, {card.tier_name.lower()}" for card in scene.rolls]
    return Listing(scene.title, [f"{_count(scene.posts, 'post')}{cast}.", *_latest(rolls)])


def _latest(lines: list[str]) -> list[str]:
    earlier = len(lines) - _MOST_LINES
    return [f"({earlier} more are on the site.)", *lines[earlier:]] if earlier > 1 else lines
