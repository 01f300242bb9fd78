"""The tables of threads, posts and pictures, and of each member's marks and drafts."""

from threads.models.later import LaterPost, LaterScene
from threads.models.links import Map, Mention, Pin
from threads.models.personal import Draft, Notepad, ReadMark
from threads.models.pictures import Picture
from threads.models.posts import Part, PartKind, Post, Revision, Submission
from threads.models.threads import Thread, ThreadKind
from threads.models.world import FormerName, PageGroup, WorldPage

__all__ = [
    "Draft",
    "FormerName",
    "LaterPost",
    "LaterScene",
    "Map",
    "Mention",
    "Notepad",
    "PageGroup",
    "Part",
    "PartKind",
    "Picture",
    "Pin",
    "Post",
    "ReadMark",
    "Revision",
    "Submission",
    "Thread",
    "ThreadKind",
    "WorldPage",
]
