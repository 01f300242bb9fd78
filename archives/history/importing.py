"""One import of history, from start to finish. It stands whole, or it is taken back."""

import logging
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import timedelta

from django.db import DatabaseError
from pydantic import BaseModel

from archives.history import mapping
from archives.history.mapping import Voice
from archives.history.old_text import Readers, parts_of
from archives.history.old_threads import OldThreads
from archives.history.post_batches import NewPost, PostBatches
from archives.history.readers.plain import escape
from archives.history.readers.scenes import cut_into_scenes
from archives.history.readers.spreading_secrets import running_on
from archives.history.readers.story import OldPiece, OldPost
from archives.history.survey import KnownMessages, Survey, digest, excerpt_of, time_of
from archives.history.taking_back import clear_away, working_on
from archives.models import History, ImportedThread
from archives.snapshots import Progress, unwatched
from campaigns import audiences
from campaigns.access import require_gm
from campaigns.events import acting, record_event
from campaigns.models import EventKind, Member
from threads.models import ThreadKind
from threads.post_foot import UNKNOWN_SPEAKER

log = logging.getLogger(__name__)


class Plan(BaseModel):
    """What the GM chose."""

    # By speaker's key, a choice of `mapping`.
    choices: dict[str, str]
    scene_gap_days: int = 0
    # One of `old_threads.THREAD_FORMS`.
    thread_form: str = ThreadKind.SCENE.value
    # The keys of the channels that are only for those who wrote in them
    limited: set[str] = set()
    # Whether a private line covers the rest of its post, where nothing says how far it goes
    secrets_run_on: bool = False


@dataclass(frozen=True)
class _Quotable:
    channel: str
    markup: str


def usual_scene_gap(gm: Member, survey: Survey) -> int:
    """That of the last import of any of these channels, so that a later export is cut in the same places."""
    rows = ImportedThread.objects.filter(history__campaign_id=gm.campaign_id, history__stands=True).order_by("-pk")
    for key, days in rows.values_list("key", "history__scene_gap_days"):
        if key in survey.channels:
            return days
    return 0


def import_history(
    gm: Member, name: str, posts: Iterable[OldPost], survey: Survey, plan: Plan, progress: Progress = unwatched
) -> int:
    """`posts` is a second reading of what was surveyed. Returns how many posts were added."""
    require_gm(gm)
    if plan.secrets_run_on:
        posts = running_on(posts)
    with working_on(gm.campaign_id):
        # What an earlier attempt left would pass for messages that are here already.
        clear_away(gm.campaign_id)
        targets = mapping.Targets(gm)
        mapping.check_choices(targets, survey, plan.choices)
        history = History.objects.create(campaign=gm.campaign, name=name[:200], scene_gap_days=plan.scene_gap_days)
        try:
            voices = mapping.give_voices(targets, history, survey, plan.choices)
            return _Import(gm, history, survey, plan, voices).run(posts, progress)
        finally:
            try:
                clear_away(gm.campaign_id)
            except DatabaseError:
                log.exception("An import that failed could not be taken back now. The worker will do it.")


class _Import:
    def __init__(self, gm: Member, history: History, survey: Survey, plan: Plan, voices: dict[str, Voice]) -> None:
        self.gm = gm
        self.history = history
        self.survey = survey
        self.voices = voices
        self.readers = Readers(gm, survey, voices)
        self.threads = OldThreads(gm, history, survey, voices, plan.thread_form, plan.limited)
        self.batches = PostBatches(gm, history)
        # By the key of each message that something replies to, what a reply quotes of it.
        self.quotes: dict[str, _Quotable] = {}

    def run(self, posts: Iterable[OldPost], progress: Progress) -> int:
        if self.history.scene_gap_days:
            posts = cut_into_scenes(posts, timedelta(days=self.history.scene_gap_days))
        known = KnownMessages(self.gm.campaign)
        done = 0
        for post in posts:
            if voice := self.voices.get(digest(post.speaker.key)):
                if new := known.take_new(post):
                    self._add(new, voice)
                self._keep_quotes(post, voice)
            done += len(post.messages)
            progress(done, self.survey.messages)
        self.batches.flush()
        # An import that adds nothing is not kept.
        if self.batches.stored:
            self.threads.mark_read()
            with acting(self.gm):
                self.threads.show()
                History.objects.filter(pk=self.history.pk).update(stands=True)
                record_event(self.gm.campaign, EventKind.IMPORT, actor=self.gm, audience=audiences.GMS_ONLY)
        return self.batches.stored

    def _name_of(self, post: OldPost, voice: Voice) -> str:
        if voice.persona is None:
            return self.survey.speakers[digest(post.speaker.key)].name
        return UNKNOWN_SPEAKER if voice.persona.hidden else voice.persona.name

    def _add(self, post: OldPost, voice: Voice) -> None:
        pieces = post.pieces
        quote = self.quotes.get(post.reply_to or "")
        # Another channel may have other readers.
        if quote and pieces and quote.channel == _channel_of(post):
            # It has the readers of the reply. In public it would betray a private one.
            pieces.insert(0, OldPiece(quote.markup, pieces[0].private_to))
        name = self._name_of(post, voice)
        time = time_of(post)
        keys = " ".join(digest(message.key) for message in post.messages)
        for parts in parts_of(pieces, voice, name, self.readers):
            place = self.threads.destination(post.thread, time)
            joins_cast = self.threads.takes_cast(place.thread)
            self.batches.add(NewPost(place.thread, joins_cast, voice, name, place.time, bool(time), parts, keys))
            keys = ""

    def _keep_quotes(self, post: OldPost, voice: Voice) -> None:
        for message in post.messages:
            if digest(message.key) not in self.survey.replied_to:
                continue
            public = [piece.text for piece in message.pieces if piece.private_to is None]
            if public:
                words = excerpt_of(public[0]) or "…"
                markup = f"> **{escape(self._name_of(post, voice))}:** {escape(words)}"
                self.quotes[message.key] = _Quotable(_channel_of(post), markup)


def _channel_of(post: OldPost) -> str:
    return post.thread.channel or post.thread.key
