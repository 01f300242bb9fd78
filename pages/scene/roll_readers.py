"""The composer's note of who will see each roll, which is fetched as a post with a secret is written."""

from contextlib import suppress

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_POST

from accounts.limits import spend
from campaigns.models import Member
from pages.common import member_view
from pages.scene.composer import from_form
from pages.scene.picker import picked_command
from pages.scene.stage import ThreadStage
from play import posts
from play.previews import CommandReaders
from play.submissions import with_command
from rulebook.errors import Refusal
from threads.access import access_thread


@member_view
@require_POST
def roll_readers(request: HttpRequest, member: Member, thread_id: int) -> HttpResponse:
    if not member.plays:
        raise Http404
    stage = ThreadStage(member, access_thread(member, thread_id))
    writing = from_form(request.POST)
    commands: tuple[CommandReaders, ...] = ()
    # A post that is half written is often wrong. Previewing or posting it says why.
    with suppress(Refusal):
        spend("preview", request.user)
        button = None
        if writing.move:
            button = picked_command(stage, writing.persona_id, writing.move)
        text = with_command(writing.text, button, writer=member)
        commands = posts.readers_of_commands(member=member, thread=stage.thread, text=text)
    context = {"commands": commands, "any_public": any(command.public for command in commands)}
    return render(request, "scene/_roll_readers.html", context)
