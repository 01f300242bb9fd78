"""The costliest writes besides a post's commands, timed by the processor time that they spend under the lock."""

import json
import random
import string
from collections.abc import Callable, Iterator
from functools import partial

from django.conf import settings

from accounts.models import User
from archives.exporter import write_archive
from archives.importer import import_archive
from campaigns.models import Campaign
from campaigns.packs import builtin_version
from campaigns.purge import erase
from play import characters, deletion, pack_drafts, packs, posts, replies, rolls, sessions, threads
from play.commands.dispatch import MAX_SLOTS
from play.scripts.stage import GM, ScriptStage
from postapoc.bench.lock_clock import report
from postapoc.bench.turns import PLAYERS
from postapoc.bench.worst_cases import stage_of
from rulebook.commands.arguments import MAX_PIECES
from rulebook.format.pack_files import builtin_pack, pack_data
from rulebook.format.validation import MOST_RULES
from threads.markup.pieces import MOST_SECRETS
from threads.markup.typed_text import MOST_CHARACTERS
from threads.models import Post, Revision
from threads.withdrawals import MOST_EARLIER_CHARACTERS, MOST_EARLIER_TEXTS

_Cases = Iterator[tuple[str, Callable[[], object]]]

_CHINESE = "".join(map(chr, range(0x4E00, 0x9000)))
_LONG_POSTS = 10
_USUAL_POSTS = 100
_EMOTES = 200
_chance = random.Random(1)


def lines(runs: int) -> Iterator[str]:
    for cases in (_texts, _edits, _game, _packs, _whole_campaign):
        for name, action in cases():
            yield report(name, action, runs)


def _words(length: int) -> str:
    """No word comes twice, which is the most work for the search index."""
    return " ".join("".join(_chance.choices(string.ascii_lowercase, k=5)) for _ in range(length // 6))


def _secrets(length: int) -> str:
    each = length // MOST_SECRETS // 2 - 15
    return "\n\n".join(f"{_words(each)} [private=GM]{_words(each)}[/private]" for _ in range(MOST_SECRETS))


def _post(stage: ScriptStage, text: str) -> Post:
    post = posts.publish(member=stage.members[GM], thread_id=stage.scene.pk, text=text)
    assert post
    return post


def _texts() -> _Cases:
    stage = stage_of(200)
    gm = stage.members[GM]
    yield "chinese", partial(_post, stage, "".join(_chance.choices(_CHINESE, k=MOST_CHARACTERS)))
    yield "secrets", partial(_post, stage, _secrets(MOST_CHARACTERS))
    yield "names", partial(_post, stage, "/t Xxxxxx\n" * 490)
    reply = partial(replies.post_reply, key="", persona_id=None, audience="", prompt=None, revision=None)
    yield "mailed", partial(reply, member=gm, thread_id=stage.scene.pk, text=_words(MOST_CHARACTERS))
    post = _post(stage, "[private=GM]\n" + "/r 2d6\n" * MAX_SLOTS + "[/private]")
    yield "reveal", partial(threads.reveal_part, member=gm, post_id=post.pk, number=1)


def _edits() -> _Cases:
    """The edit hides words that every earlier text has, so it changes them all."""
    stage = stage_of(200)
    edit = partial(threads.edit_post, member=stage.members[GM])
    hiding = _secrets(MOST_CHARACTERS)
    plain = hiding.replace("[private=GM]", "").replace("[/private]", "")
    post = _post(stage, plain[: MOST_EARLIER_CHARACTERS // MOST_EARLIER_TEXTS - 500])
    edit(post_id=post.pk, text=plain)
    first = post.revisions.get()
    copies = [Revision(event=first.event, post=post, parts=first.parts) for _ in range(MOST_EARLIER_TEXTS - 2)]
    Revision.objects.bulk_create(copies)
    yield "edit", partial(edit, post_id=post.pk, text=hiding)


def _game() -> _Cases:
    stage = stage_of(characters.MOST_CHARACTERS - characters.MOST_PCS)
    gm = stage.members[GM]
    player = stage.members[PLAYERS[0]]
    for number in range(len(PLAYERS), characters.MOST_PCS):
        characters.create_character(member=player, name=f"Hero{number}", opening=True)
    yield "end-session", partial(sessions.end_session, member=gm)
    goons = " ".join(f"@Goon{number}" for number in range(MAX_PIECES - 2))
    harm = _post(stage, f"/harm {goons} 1").rolls.get()
    yield "void", partial(rolls.void, member=gm, roll_id=harm.pk, reason="A slip")
    for _ in range(_EMOTES):
        posts.publish(member=player, thread_id=stage.scene.pk, text=f"/me {_words(2000)}")
    yield "delete-account", lambda: deletion.delete_user(User.objects.get(pk=player.user_id or 0))
    version = builtin_version("delvers")
    consent = packs.preview_switch(gm, version).consent
    yield "switch-pack", partial(packs.switch_pack, member=gm, version=version, consent=consent)


def _packs() -> _Cases:
    user = stage_of(10).members[GM].user
    assert user
    data = pack_data(builtin_pack("wasteland"))
    move = next(move for move in data["moves"] if move["id"] == "seize-by-force") | {"aliases": []}
    copies = (MOST_RULES - len(json.dumps(data))) // len(json.dumps(move))
    data["moves"] += [move | {"id": f"m{number}", "name": f"Move {number}"} for number in range(copies)]
    draft = pack_drafts.start_draft(user, data)
    yield "save-pack", partial(pack_drafts.save_draft, user, draft.pk)


def _whole_campaign() -> _Cases:
    stage = stage_of(characters.MOST_CHARACTERS)
    gm = stage.members[GM]
    assert gm.user
    for _ in range(_LONG_POSTS):
        _post(stage, _words(MOST_CHARACTERS))
    for _ in range(_USUAL_POSTS):
        _post(stage, _words(2000))
    path = settings.DATA_DIR / "campaign.zip"
    with path.open("wb") as file:
        write_archive(gm, file)
    yield "import", partial(import_archive, gm.user, path)
    yield "erase", lambda: erase(Campaign.objects.get(pk=gm.campaign_id))
