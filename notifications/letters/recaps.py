"""The mail that sums up a session."""

from django.template.defaultfilters import pluralize

from campaigns.models import Member, Session
from moves.recap import Recap, SceneRecap, recap_for
from notifications.letters.letter import Letter, Listing
from notifications.letters.spoilers import with_spoilers_as_links
from notifications.links import absolute
from notifications.models import Mail, Mode
from notifications.preferences import preference_of
from threads.markup import to_text

_MOST_LINES = 12


def recap(mail: Mail, member: Member) -> Letter | None:
    session = Session.objects.filter(pk=mail.data["id"], campaign_id=member.campaign_id).exclude(ended_at=None).first()
    if session is None or preference_of(member).mode == Mode.OWED:
        return None
    record = recap_for(member, session)
    heading = f"Session {session.number} in brief"
    letter = Letter(f"[{member.campaign.name}] {heading}", heading, lead=[_totals(record)], member=member)
    address = absolute("recap", member.campaign_id, session.number)
    if session.summary:
        letter.lead = [*_paragraphs(with_spoilers_as_links(session.summary_html, address)), *letter.lead]
    elif member.plays:
        letter.lead.append("Nobody has written its summary yet. You can, at the head of the recap.")
    letter.listings = [_scene(scene) for scene in record.scenes]
    if rolled := [card.short_summary for card in record.between_scenes if card.tier and not card.voided]:
        letter.listings.append(Listing("Between scenes", _latest(rolled)))
    for character in record.characters:
        title = character.name
        if character.summary:
            title += f" {character.summary}"
        lines = [entry.text for entry in (*character.harm, *character.ties, *character.growth)]
        letter.listings.append(Listing(title, _latest(lines)))
    if record.clocks:
        letter.listings.append(Listing("Clocks", _latest(record.clocks)))
    letter.button = ("Read the whole recap", address)
    return letter


def _paragraphs(html: str) -> list[str]:
    return [line for line in to_text(html).splitlines() if line.strip()]


def _count(number: int, thing: str) -> str:
    return f"{number} {thing}{pluralize(number)}"


def _totals(record: Recap) -> str:
    posts = _count(record.posts, "post")
    scenes = _count(len(record.scenes), "scene")
    sentence = f"{posts} in {scenes}"
    tones = [tone for tone in ("strong", "weak", "miss") if record.tally.get(tone)]
    if tones:
        rolls = _count(record.rolls, "roll")
        tally = ", ".join(f"{record.tally[tone]} {tone}" for tone in tones)
        sentence += f", with {rolls}: {tally}"
    return f"{sentence}."


def _scene(scene: SceneRecap) -> Listing:
    summary = _count(scene.posts, "post")
    if scene.speakers:
        summary += ", with " + ", ".join(scene.speakers)
    rolls = [card.short_summary for card in scene.rolls]
    return Listing(scene.title, [f"{summary}.", *_latest(rolls)])


def _latest(lines: list[str]) -> list[str]:
    earlier = len(lines) - _MOST_LINES
    # Saying that one line is left out would take as much room as the line.
    if earlier <= 1:
        return lines
    return [f"({earlier} more are on the site.)", *lines[earlier:]]
