"""The tables of threads, posts and pictures, and of each member's marks and drafts."""

from threads.models.later import LaterPost, LaterScene
from threads.models.personal import Draft, Notepad, ReadMark
from threads.models.pictures import Picture
from threads.models.posts import Part, PartKind, Post, Revision, Submission
from threads.models.threads import Thread, ThreadKind

__all__ = [
    "Draft",
    "LaterPost",
    "LaterScene",
    "Notepad",
    "Part",
    "PartKind",
    "Picture",
    "Post",
    "ReadMark",
    "Revision",
    "Submission",
    "Thread",
    "ThreadKind",
]
