"""The commands of a post. docs/commands.md is their reference."""

from campaigns.models import Member
from campaigns.packs import pack_of
from rulebook.commands.lines import read_line


def is_command(member: Member, line: str) -> bool:
    """Whether a line that starts with a slash does something. A slip is refused."""
    return read_line(pack_of(member.campaign), line) is not None
