"""Addresses within a thread."""

from django.urls import reverse

from threads.models import Post, Thread


def thread_url(thread: Thread, route: str = "thread") -> str:
    return reverse(route, args=[thread.campaign_id, thread.pk])


def place_of(thread: Thread, post_id: int) -> str:
    return f"{thread_url(thread)}?at={post_id}#post-{post_id}"


def place_of_post(post: Post) -> str:
    return place_of(post.thread, post.pk)
