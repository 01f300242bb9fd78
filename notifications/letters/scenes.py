"""Mail about one scene or one prompt: new posts, what is owed, and what became of a reply."""

from functools import reduce

from django.db.models import Q

from campaigns import audiences
from campaigns.models import Member
from moves.access import prompts_of, visible_prompts, visible_rolls
from moves.cards import card_views
from moves.models import Prompt, PromptKind
from moves.prompt_views import PromptView, prompt_views
from notifications.addresses import written_out
from notifications.letters.letter import Letter, Listing, Scene
from notifications.letters.owed import MOST_PROMPTS, how_to_answer, owed_for, sheets_of, title_of
from notifications.letters.posts import card_lines, entries_for
from notifications.letters.replies import reply_address, what_a_reply_does
from notifications.links import absolute
from notifications.models import Kind, Mail, Mode, ReplyAddress
from notifications.news import unread_posts
from notifications.preferences import is_away, preference_of
from notifications.reminders import worth_chasing
from threads.access import visible_posts, visible_threads
from threads.models import Thread
from threads.post_views import PostView, show_posts
from threads.unread import read_up_to

MOST_POSTS = 20
# Gmail clips a longer mail, and what is owed comes after the posts.
MOST_HTML = 80_000

_BY_PROSE = (PromptKind.REMINDER, PromptKind.TURN, PromptKind.CORRECTION)
_LEADS: dict[str, str] = {
    Kind.REMINDER: "A reminder: the game is waiting on you.",
    Kind.NUDGE: "The GM has nudged you: the game is waiting on you.",
}


def scene_of(
    member: Member, thread: Thread, views: list[PostView], *, title: str = "", most: int = MOST_POSTS
) -> Scene:
    """The latest of the posts, as many as fit."""
    entries = entries_for(member, views[-most:])
    left_out = len(views[:-most])
    while len(entries) > 1 and sum(len(entry.html) for entry in entries) > MOST_HTML:
        entries, left_out = entries[1:], left_out + 1
    return Scene(title, absolute("thread", member.campaign_id, thread.pk), entries, left_out)


def about_a_scene(mail: Mail, member: Member) -> Letter | None:
    thread = visible_threads(member).filter(pk=mail.thread_id).first() if mail.thread_id else None
    if (mail.thread_id and thread is None) or (mail.kind in _LEADS and is_away(member)):
        return None
    owing = prompts_of([member]).filter(pk__in=mail.data["prompts"])
    prompts = list((worth_chasing(owing) if mail.kind == Kind.REMINDER else owing)[:MOST_PROMPTS])
    wants_posts = any(not prompt.optional for prompt in prompts) or preference_of(member).mode != Mode.OWED
    unread = unread_posts(member, thread, mail.after_seq, mail.upto_seq) if thread and wants_posts else []
    if not (unread or any(_needs_mail(member, prompt) for prompt in prompts) or mail.kind == Kind.RESULT):
        return None
    answered = list(visible_prompts(member).filter(pk=mail.data.get("answered")))
    views = prompt_views(member, prompts)
    named = prompt_views(member, answered) or views
    if not (thread or named):
        return None
    title = thread.title if thread else title_of(named[0])
    letter = Letter(f"[{member.campaign.name}] {title}", title, member=member)
    if mail.kind == Kind.RESULT:
        letter.lead = ["Your reply is posted." if thread else "Your answer is in."]
    elif mail.kind in _LEADS:
        letter.lead = [_LEADS[mail.kind]]
    elif any(view.post.author_id == member.pk for view in unread):
        letter.lead = ["There is something new on your post."]
    if thread:
        letter.scenes = [scene_of(member, thread, _with_context(member, unread, mail, prompts + answered))]
        letter.button = ("Open the thread", letter.scenes[0].url)
        if not (letter.scenes[0].entries or prompts or letter.lead):
            return None
    else:
        letter.listings = _cards(member, answered)
    letter.listings += sheets_of(member, [prompt.character_id for prompt in prompts + answered])
    _add_owed(letter, member, thread, prompts, views)
    return letter


def _needs_mail(member: Member, prompt: Prompt) -> bool:
    """Reading doesn't clear what is owed. An offer is not worth a mail once it has been seen."""
    if not prompt.optional or prompt.thread_id is None:
        return True
    return prompt.event.actor_id != member.pk and prompt.event.seq > read_up_to(member, prompt.thread_id)


def _with_context(member: Member, unread: list[PostView], mail: Mail, prompts: list[Prompt]) -> list[PostView]:
    """Add the posts that the prompts came from, and the reply's own."""
    ids = set(filter(None, [mail.data.get("post"), *(prompt.roll.post_id for prompt in prompts if prompt.roll)]))
    wanted = Q(pk__in=ids)
    if mail.kind in _LEADS:
        # Days later, "You are up next" means little without the post that said so.
        wanted |= Q(event_id__in=[one.event.about_id or one.event_id for one in prompts if one.kind == PromptKind.TURN])
    more = visible_posts(member).filter(wanted).exclude(pk__in=[view.id for view in unread])
    return sorted([*unread, *show_posts(member, more)], key=lambda view: view.post.position)


def _cards(member: Member, prompts: list[Prompt]) -> list[Listing]:
    rolls = visible_rolls(member).filter(pk__in=[prompt.roll_id for prompt in prompts if prompt.roll_id])
    cards = card_views(member, list(rolls), with_prompts=False)
    return [Listing("What happened", card_lines(card)) for card in cards]


def _add_owed(
    letter: Letter, member: Member, thread: Thread | None, prompts: list[Prompt], views: list[PromptView]
) -> None:
    """A plain reply answers one prompt. Each of the others has an address of its own."""
    held = [entry.audience for scene in letter.scenes for entry in scene.entries]
    audience = reduce(audiences.intersection, [*held, *(p.event.audience for p in prompts)], audiences.EVERYONE)
    pairs = sorted(zip(prompts, views, strict=True), key=lambda pair: (pair[0].optional, pair[0].kind in _BY_PROSE))
    first = next((prompt for prompt, view in pairs if thread or how_to_answer(view)), None)
    letter.reply = reply_address(member, thread, audience, first)
    letter.reply_to = what_a_reply_does(letter.reply) if letter.reply else ""
    # Without this, one whisper would keep someone who plays by mail private from then on.
    if thread and audience and (public := reply_address(member, thread, audiences.EVERYONE, None)):
        letter.public_address = written_out(public)
    for prompt, view in pairs:
        own = reply_address(member, thread, audience, prompt) if prompt != first and how_to_answer(view) else None
        by_reply = prompt == first and letter.reply is not None
        letter.owed.append(owed_for(member, view, by_reply=by_reply, mailto=written_out(own) if own else ""))


def refusal(mail: Mail) -> Letter:
    """It names nothing of the campaign, which its reader may have left."""
    lead = [mail.data["reason"], "Nothing was posted and no die was rolled."]
    letter = Letter("Your reply was not posted", "Your reply was not posted", lead, quoted=mail.data["text"])
    if letter.quoted:
        lead.append("This is what you wrote:")
    address = ReplyAddress.objects.filter(pk=mail.data["address"]).select_related("prompt").first()
    if address and _is_worth_another_try(address):
        letter.reply = address
        letter.reply_to = "to try again. Your reply will be private." if address.audience else "to try again."
    return letter


def _is_worth_another_try(address: ReplyAddress) -> bool:
    """An address that only answers a prompt is a dead end once that prompt has closed or changed."""
    prompt = address.prompt
    return bool(address.thread_id or (prompt and prompt.is_open and prompt.revision == address.revision))
