"""Mail about one scene or one prompt: new posts, what is owed, and what became of a reply."""

from django.db.models import Max, Q

from campaigns import audiences
from campaigns.models import Member
from campaigns.packs import pack_of
from moves.access import prompts_of, visible_prompts, visible_rolls
from moves.card_text import card_lines
from moves.cards import CardView, card_views
from moves.models import Prompt, PromptKind
from moves.prompt_views import PromptView, prompt_views
from notifications.addresses import written_out
from notifications.letters.letter import Letter, Listing, Scene
from notifications.letters.owed import MOST_PROMPTS, how_to_answer, owed_for, sheets_of, title_of
from notifications.letters.posts import entries_in_mail
from notifications.letters.replies import reply_address, what_a_reply_does
from notifications.letters.shares import Share, audience_for, posts_in, share_out
from notifications.links import absolute
from notifications.models import Kind, Mail, Mode, ReplyAddress, State
from notifications.news import unread_posts
from notifications.preferences import is_away, preference_of
from notifications.reminders import worth_chasing
from rulebook.engine import tie_questions
from threads.access import visible_threads
from threads.models import Thread
from threads.post_views import PostView
from threads.unread import read_up_to

MOST_POSTS = 20
REMINDER = "A reminder: the game is waiting on you."

_ANSWERED_IN_PROSE = (PromptKind.REMINDER, PromptKind.TURN, PromptKind.CORRECTION)
# How a mail that chases someone begins.
_CHASING: dict[str, str] = {
    Kind.REMINDER: REMINDER,
    Kind.NUDGE: "The GM has nudged you: the game is waiting on you.",
}


def scene_of(
    member: Member,
    thread: Thread,
    views: list[PostView],
    *,
    title: str = "",
    most: int = MOST_POSTS,
    audience: str | None = None,
    cards_by_post: dict[int, list[CardView]] | None = None,
) -> Scene:
    """The latest of the posts. A mail of several scenes fetches their cards at once, and passes them in."""
    entries = entries_in_mail(member, views[-most:], audience, cards_by_post)
    return Scene(title, absolute("thread", member.campaign_id, thread.pk), entries, left_out=len(views[:-most]))


def about_a_scene(mail: Mail, member: Member) -> Letter | None:
    """A row with no thread is about a prompt that belongs to no scene, such as one at the end of a session."""
    thread = None
    if mail.thread_id:
        thread = visible_threads(member).filter(pk=mail.thread_id).first()
        if thread is None:
            return None
    if mail.kind in _CHASING and is_away(member):
        return None

    shares = _shares(mail, member, thread)
    audience = audience_for(mail, {one for one, share in shares.items() if _is_worth_a_mail(mail, member, share)})
    if audience is None:
        return None
    return _letter(mail, member, thread, shares[audience], audience)


def _shares(mail: Mail, member: Member, thread: Thread | None) -> dict[str, Share]:
    prompts = _still_owed(mail, member)
    # The prompt that the member's own reply has just answered, if any.
    answered = list(visible_prompts(member).filter(pk=mail.data.get("answered")))
    if thread is None:
        # A reply posts nothing, so there are no readers to keep apart.
        return {audiences.EVERYONE: Share(prompts=prompts, answered=answered)}
    unread = []
    if mail.kind == Kind.NEWS and _wants_posts(member, prompts):
        if "audience" not in mail.data:
            mail.after_seq = max(mail.after_seq, _mailed_up_to(mail, member))
        unread = unread_posts(member, thread, mail.after_seq, mail.upto_seq)
    return share_out(mail, member, unread=unread, prompts=prompts, answered=answered)


def _mailed_up_to(mail: Mail, member: Member) -> int:
    """The last of the scene's events that earlier mails to this reader covered."""
    earlier = Mail.objects.filter(member=member, user=member.user, state=State.SENT, pk__lt=mail.pk)
    with_the_scene = earlier.filter(Q(kind=Kind.NEWS, thread_id=mail.thread_id) | Q(kind=Kind.DIGEST))
    return with_the_scene.aggregate(seq=Max("upto_seq"))["seq"] or 0


def _is_worth_a_mail(mail: Mail, member: Member, share: Share) -> bool:
    if share.unread or mail.kind == Kind.RESULT:
        return True
    return any(_needs_mail(member, prompt) for prompt in share.prompts)


def _letter(mail: Mail, member: Member, thread: Thread | None, share: Share, audience: str) -> Letter | None:
    views = prompt_views(member, share.prompts)
    title = _title(thread, prompt_views(member, share.answered) or views)
    if title is None:
        return None
    if audience != audiences.EVERYONE:
        title += " (private)"
    lead = _lead(mail, member, share.unread)
    letter = Letter(f"[{member.campaign.name}] {title}", title, lead=lead, member=member, audience=audience)
    if thread:
        scene = scene_of(member, thread, posts_in(share, mail, member), audience=audience)
        if not (scene.entries or share.prompts or letter.lead):
            return None
        letter.scenes = [scene]
        letter.button = ("Open the thread", scene.url)
    else:
        letter.listings = _cards(member, share.answered)
    letter.listings += sheets_of(member, [prompt.character_id for prompt in share.prompts + share.answered])
    _add_owed(letter, member, thread, share.prompts, views)
    return letter


def _still_owed(mail: Mail, member: Member) -> list[Prompt]:
    prompts = prompts_of([member]).filter(pk__in=mail.data["prompts"])
    if mail.kind == Kind.REMINDER:
        prompts = worth_chasing(prompts)
    return list(prompts[:MOST_PROMPTS])


def _wants_posts(member: Member, prompts: list[Prompt]) -> bool:
    if preference_of(member).mode == Mode.OWED:
        return any(not prompt.optional for prompt in prompts)
    return True


def _title(thread: Thread | None, prompts: list[PromptView]) -> str | None:
    if thread:
        return thread.title
    if prompts:
        return title_of(prompts[0])
    return None


def _lead(mail: Mail, member: Member, unread: list[PostView]) -> list[str]:
    if mail.kind == Kind.RESULT:
        return ["Your reply is posted." if "post" in mail.data else "Your answer is in."]
    if mail.kind in _CHASING:
        return [pack_of(member.campaign).worded(_CHASING[mail.kind])]
    if any(view.holds_a_page for view in unread):
        return ["This page has been handed to your character."]
    if any(view.post.author_id == member.pk for view in unread):
        return ["There is something new on your post."]
    return []


def _needs_mail(member: Member, prompt: Prompt) -> bool:
    """Reading doesn't clear what is owed. An offer is not worth a mail once it has been seen."""
    if prompt.topic == tie_questions.TOPIC:
        # Someone who has just made their character is shown everyone's questions on its sheet.
        return prompt.event.actor_id != member.pk
    if not prompt.optional or prompt.thread_id is None:
        return True
    return prompt.event.actor_id != member.pk and prompt.event.seq > read_up_to(member, prompt.thread_id)


def _cards(member: Member, prompts: list[Prompt]) -> list[Listing]:
    rolls = visible_rolls(member).filter(pk__in=[prompt.roll_id for prompt in prompts if prompt.roll_id])
    cards = card_views(member, list(rolls), with_prompts=False)
    return [Listing("What happened", card_lines(card)) for card in cards]


def _add_owed(
    letter: Letter, member: Member, thread: Thread | None, prompts: list[Prompt], views: list[PromptView]
) -> None:
    """A plain reply answers one prompt. Each of the others has an address of its own."""
    audience = letter.audience
    pairs = sorted(zip(prompts, views, strict=True), key=lambda pair: _answering_order(pair[0]))
    answerable = [prompt for prompt, view in pairs if thread or how_to_answer(view)]
    first = answerable[0] if answerable else None
    letter.reply = reply_address(member, thread, audience, first)
    if letter.reply:
        letter.reply_to = what_a_reply_does(letter.reply)
    if thread and audience != audiences.EVERYONE:
        # The whisper may be the only mail that they have from this scene.
        public = reply_address(member, thread, audiences.EVERYONE, prompt=None)
        if public:
            letter.public_address = written_out(public)
    for prompt, view in pairs:
        mailto = ""
        if prompt != first and how_to_answer(view):
            own_address = reply_address(member, thread, audience, prompt)
            if own_address:
                mailto = written_out(own_address)
        by_reply = prompt == first and letter.reply is not None
        letter.owed.append(owed_for(member, view, by_reply=by_reply, mailto=mailto))


def _answering_order(prompt: Prompt) -> tuple[bool, bool]:
    """What is owed comes before what is only offered, and what takes a command before what takes prose."""
    return prompt.optional, prompt.kind in _ANSWERED_IN_PROSE


def refusal(mail: Mail) -> Letter:
    """It names nothing of the campaign, which its reader may have left."""
    lead = [mail.data["reason"], "Nothing was posted and no die was rolled."]
    if mail.data["text"]:
        lead.append("This is what you wrote:")
    heading = "Your reply was not posted"
    letter = Letter(subject=heading, heading=heading, lead=lead, quoted=mail.data["text"])
    address = ReplyAddress.objects.filter(pk=mail.data["address"]).select_related("prompt").first()
    if address and _is_worth_another_try(address):
        letter.reply = address
        letter.audience = address.audience
        letter.reply_to = "to try again."
        if address.audience:
            letter.reply_to += " Your reply will be private."
    return letter


def _is_worth_another_try(address: ReplyAddress) -> bool:
    """An address that only answers a prompt is a dead end once that prompt has closed or changed."""
    if address.thread_id:
        return True
    prompt = address.prompt
    return prompt is not None and prompt.is_open and prompt.revision == address.revision
