"""Mail about a whole campaign. None of it takes replies."""

from django.utils import timezone

from campaigns.models import Member
from campaigns.packs import pack_of
from moves.access import prompts_of, visible_prompts
from moves.cards import cards_for
from moves.prompt_views import PromptView, prompt_views
from moves.session_length import running_session
from notifications.letters import between_scenes
from notifications.letters.letter import Letter, Listing, Scene
from notifications.letters.owed import MOST_PROMPTS, owed_for, sheets_of
from notifications.letters.scenes import REMINDER, scene_of
from notifications.links import absolute
from notifications.models import Mail
from notifications.news import new_text, unread_by_thread
from notifications.reminders import worth_chasing
from notifications.stalls import gms_events
from rulebook.engine import tie_questions
from threads.access import visible_threads

_MOST_SCENES = 20
_MOST_POSTS_A_SCENE = 10
_MOST_PROMPTS_A_DIGEST = 3 * MOST_PROMPTS


def _letter(member: Member, heading: str, *lead: str) -> Letter:
    return Letter(f"[{member.campaign.name}] {heading}", heading, lead=list(lead), member=member)


def digest(mail: Mail, member: Member) -> Letter | None:
    """Something owed from an earlier day is listed, but is a reason to write only when a reminder of it is due."""
    letter = _letter(member, "Your daily digest")
    letter.scenes = _scenes_with_news(mail, member)
    owed = prompts_of([member]).filter(optional=False)
    if mail.data.get("reminds") and owed.exists():
        letter.lead = [REMINDER]
    # These are not owed, so they are listed once.
    owed |= prompts_of([member]).filter(topic=tie_questions.TOPIC, event__seq__gt=mail.after_seq)
    letter.listings = between_scenes.listings_for(mail, member)
    if not (letter.scenes or letter.lead or letter.listings or owed.filter(event__seq__gt=mail.after_seq).exists()):
        return None
    prompts = prompt_views(member, owed[:_MOST_PROMPTS_A_DIGEST])
    letter.owed = [owed_for(member, prompt) for prompt in prompts]
    letter.listings += sheets_of(member, [prompt.character_id for prompt in prompts])
    letter.button = ("Open the campaign", absolute("campaign", member.campaign_id))
    return letter


def _scenes_with_news(mail: Mail, member: Member) -> list[Scene]:
    busy = new_text(member, mail.after_seq, mail.upto_seq).values("place_id")
    threads = list(visible_threads(member).filter(pk__in=busy).order_by("pk"))
    unread = list(unread_by_thread(member, threads, mail.after_seq, mail.upto_seq).items())[:_MOST_SCENES]
    cards = cards_for(member, [view.id for _, views in unread for view in views[-_MOST_POSTS_A_SCENE:]])
    scenes = []
    for thread, views in unread:
        scene = scene_of(member, thread, views, title=thread.title, most=_MOST_POSTS_A_SCENE, cards_by_post=cards)
        if scene.entries:
            scenes.append(scene)
    return scenes


def overdue(mail: Mail, member: Member) -> Letter | None:
    prompts = prompt_views(member, worth_chasing(visible_prompts(member)).filter(pk__in=mail.data["prompts"]))
    if not prompts or not member.is_gm:
        return None
    lead = (
        "Two reminders have gone unanswered. You can nudge them, answer for them, dismiss it or shelve the character."
    )
    letter = _letter(member, "The game is held up", lead)
    letter.listings = [Listing("Waiting on", [_how_long_owed(prompt) for prompt in prompts])]
    letter.button = ("Open the desk", absolute("dashboard", member.campaign_id))
    return letter


def _how_long_owed(prompt: PromptView) -> str:
    sentence = f"{prompt.who} has owed {prompt.waiting_for}"
    if prompt.thread_title:
        sentence += f" in {prompt.thread_title}"
    waited = timezone.now() - prompt.since
    return f"{sentence} for {waited.days} days."


def quiet_gm(mail: Mail, member: Member) -> Letter | None:
    if gms_events(member.campaign_id).filter(seq__gt=mail.data["seq"]).exists():
        return None
    lead = "The game has been waiting on the GM for a while. A friendly word in table talk, or elsewhere, may help."
    pack = pack_of(member.campaign)
    letter = _letter(member, pack.worded("The GM has gone quiet"), pack.worded(lead))
    letter.button = ("Open the campaign", absolute("campaign", member.campaign_id))
    return letter


def long_session(mail: Mail, member: Member) -> Letter | None:
    running = running_session(member)
    if not (running and running.session.pk == mail.data["id"] and running.reminder and member.is_gm):
        return None
    heading = f"Time to end session {running.session.number}?"
    letter = _letter(member, heading, f"{running.reminder} Play goes on until you end it.")
    letter.button = ("Open the sessions", absolute("sessions", member.campaign_id))
    return letter
