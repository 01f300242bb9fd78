"""What a push says: what is owed, or else what is new, as its reader may see it at this moment."""

from dataclasses import dataclass

from django.urls import reverse

from campaigns.models import Member
from moves.access import prompts_of
from moves.prompt_views import PromptView, prompt_views
from notifications.alerts import alert_settings_of
from notifications.letters.letter import Entry
from notifications.letters.owed import MOST_PROMPTS
from notifications.letters.posts import entries_in_mail
from notifications.links import where_to_answer
from notifications.models import Mail
from notifications.news import unread_by_thread
from notifications.reminders import worth_chasing
from notifications.unposted import UNPOSTED
from threads.access import visible_threads
from threads.models import Thread
from threads.post_views import PostView

# A message may be 4 KB. At four bytes a character, these keep it well under.
_LONGEST_TITLE = 100
_LONGEST_LINE = 160
_MOST_LINES = 3
# Of a burst in more threads, only the latest are looked at.
_MOST_THREADS = 8


@dataclass(frozen=True)
class Message:
    title: str
    body: str
    # The page that it opens.
    path: str
    # On the device, it takes the place of an earlier one with the same tag.
    tag: str


def message_for(row: Mail, member: Member) -> Message | None:
    """None if all that the row is about has been answered, read or hidden since."""
    if reason := row.data.get(UNPOSTED):
        return _message(member, "Your scheduled post was not posted", [reason], path=reverse("inbox"), topic=UNPOSTED)
    owed = worth_chasing(prompts_of([member]))
    if owed.filter(pk__in=row.data["prompts"]).exists():
        # Older debts are named too, as this push takes the place of the one that told of them.
        newest = prompt_views(member, list(owed.order_by("-pk")[:MOST_PROMPTS]))
        return _about_what_is_owed(member, newest, count=owed.count(), first_of=row.data["prompts"])
    if not alert_settings_of(member.user_id).pushes_posts:
        return None
    thread_ids = row.data["threads"][-_MOST_THREADS:]
    threads = visible_threads(member).in_bulk(thread_ids)
    latest_first = [threads[thread_id] for thread_id in reversed(thread_ids) if thread_id in threads]
    news = unread_by_thread(member, latest_first, row.after_seq, row.upto_seq)
    return _about_news(member, news) if news else None


def _about_what_is_owed(member: Member, prompts: list[PromptView], *, count: int, first_of: list[int]) -> Message:
    prompts = sorted(prompts, key=lambda prompt: (prompt.id not in first_of, prompt.id))
    lines = [_line_for(prompt) for prompt in prompts[:_MOST_LINES]]
    if count > len(lines):
        lines.append(f"And {count - len(lines)} more.")
    return _message(member, "Waiting on you", lines, path=where_to_answer(prompts[0]), topic="owed")


def _line_for(prompt: PromptView) -> str:
    what = prompt.in_a_line or prompt.waiting_for.capitalize()
    if prompt.title and prompt.in_a_line == prompt.title:
        what = f"{prompt.title} needs {prompt.waiting_for}."
    if prompt.thread_title:
        return f"{_one_line(prompt.thread_title, _LONGEST_LINE // 3)}: {what}"
    return what


def _about_news(member: Member, news: dict[Thread, list[PostView]]) -> Message:
    """It quotes the latest post, with its spoilers left on the site."""
    thread, posts = next(iter(news.items()))
    lines = [_quoted(entry) for entry in entries_in_mail(member, posts[-1:])]
    others = sum(map(len, news.values())) - len(lines)
    if others:
        where = "" if len(news) == 1 else f", in {len(news)} threads"
        lines.append(f"And {others} more{where}.")
    path = reverse("thread_unread", args=[member.campaign_id, thread.pk])
    return _message(member, thread.title, lines, path=path, topic="news")


def _quoted(entry: Entry) -> str:
    """Mail's text of a post, without its links to the spoilers or the rule down the side of its cards."""
    text = entry.text.replace(f" ({entry.url})", "")
    words = " ".join(line.removeprefix("| ") for line in text.strip().splitlines())
    # A post that opens with its card has named its speaker already.
    return f"{entry.speaker}: {words.removeprefix(f'{entry.speaker}: ')}"


def _message(member: Member, heading: str, lines: list[str], *, path: str, topic: str) -> Message:
    return Message(
        title=_one_line(f"{heading} · {member.campaign.name}", _LONGEST_TITLE),
        body="\n".join(_one_line(line, _LONGEST_LINE) for line in lines),
        path=path,
        tag=f"{topic}-{member.campaign_id}",
    )


def _one_line(text: str, most: int) -> str:
    line = " ".join(text.split())
    return line if len(line) <= most else f"{line[: most - 1]}…"
