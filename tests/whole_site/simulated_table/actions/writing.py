"""Posts, and what is done to them afterwards. Every secret word starts with "hush", so one search looks for all."""

import re
from dataclasses import replace
from functools import partial

from campaigns.models import Place
from play import threads
from rulebook.errors import Refusal
from tests.support.pages import Controls
from tests.whole_site.simulated_table.choices import any_move
from tests.whole_site.simulated_table.game import NotNow, Step
from threads.history import source_for_editing
from threads.models import Part, Post


def posting(game, member, text, *, character=None, thread=None, **about_the_step):
    """The step in which a member posts this text."""
    thread = thread or game.scene
    voice = f" as {character.name}" if character else ""
    words = f"{member} posts{voice} in {thread.title}: {text!r}"
    step = Step(words, partial(game.post, member, text, character=character, thread=thread), **about_the_step)
    if step.secret_from:
        step.warned = game.is_warned_of(member, text, character=character, thread=thread)
    return step


def posting_in_private(game, member, text, *, character=None):
    """The step in which a member posts this text in one of the ways that keep it wholly secret."""
    game.cellar.place.refresh_from_db()
    if game.chance(0.2) and member.hears(game.cellar.place.audience):
        outsiders = game.outside(game.cellar.place.audience)
        return posting(game, member, text, character=character, thread=game.cellar, secret_from=outsiders)
    name, readers = confidant(game)
    forms = [f"[private={name}]\n{text}\n[/private]"]
    if not text.startswith("/"):
        forms.append(f"/w {name} {text}")
    return posting(game, member, game.pick(forms), character=character, secret_from=game.all_but(member, *readers))


def confidant(game):
    """A name to tell a secret to, and the players who then read it."""
    if game.chance(0.4):
        return "GM", []
    pc = game.pick(game.pcs_in_play())
    return pc.name, [pc.persona.owner]


def post_in_public(game):
    pc = game.pick(game.pcs_in_play())
    return posting(game, game.player_of(pc), game.word("open"), character=pc, changes_sheets=False)


def post_in_private(game):
    member = game.pick([game.gm, *game.players()])
    step = posting_in_private(game, member, game.word("hush"))
    if game.chance(0.5):
        step.then = edit_a_secrets_readers
    return step


def post_with_a_secret(game):
    member = game.pick([game.gm, *game.players()])
    name, readers = confidant(game)
    public = game.word("open")
    secret = f"{game.word('hush')} [[1d6]]"
    # Others are shown that a note was passed, and nothing of a private part.
    text, cover = game.pick(
        [
            (f"{public}\n\n[private={name}]{secret}[/private]", public),
            (f"{public}\n\n[note={name}]{secret}[/note]", f"{public}\n\n[note={name}]Nothing.[/note]"),
        ]
    )
    outsiders = game.all_but(member, *readers)
    return posting(game, member, text, secret_from=outsiders, cover=partial(game.post, member, cover))


def post_by_mail(game):
    """A reply to a private mail is as private as that mail."""
    letter = game.pick_recent(letter for letter in game.letters if letter.reply and letter.reply.thread_id)
    outsiders = game.outside(letter.reply.audience, Place.objects.get(pk=letter.reply.thread_id).audience)
    text = game.word("hush" if outsiders else "open")
    words = f"{letter.reader} replies to “{letter.message.subject}”: {text}"
    return Step(words, partial(letter.answer, text), secret_from=outsiders, changes_sheets=False)


def roll_in_secret(game):
    member = game.pick([game.gm, *game.players()])
    text = f"{game.pick(['/gr', '/gmroll'])} 2d6 # {game.word('hush')}"
    return posting(game, member, text, secret_from=game.all_but(member), changes_sheets=False)


def _posts(game):
    standing = Post.objects.filter(event__campaign=game.table.campaign, deleted=False, author__left_at=None)
    standing = standing.exclude(event__kind="page")
    return standing.select_related("event__place", "author__campaign", "author__user").order_by("position")


def _secrets(game):
    parts = Part.objects.filter(post__in=_posts(game)).exclude(label="").exclude(event__audience="")
    return parts.select_related("event__place").order_by("post__position", "number")


def _name_of(post):
    return f"{post.author}’s post at event {post.position}"


def _send_tool(game, post, route, text, **more):
    """Open one of the post's forms as its writer, and send it with this text."""
    browser = game.browser(post.author)
    page = browser.get(route, post.pk, htmx=True)
    if page.status_code != 200:
        raise Refusal("The form did not open.")
    last_seq = game.campaign.last_seq
    form = Controls(page).form_with("text")
    browser.send(route, post.pk, htmx=True, **form.values | {"text": text} | more)
    if game.campaign.last_seq == last_seq:
        raise Refusal("The form was not accepted.")


def _editing(game, post, text, secret_from):
    do = partial(_send_tool, game, post, "post_edit", text)
    return Step(f"{_name_of(post)} is edited to {text!r}", do, secret_from=secret_from, changes_sheets=False)


def edit_a_post(game):
    """Its writer adds public words or, if it has private parts, takes their tags off."""
    post = game.pick_recent(_posts(game))
    source = source_for_editing(post.author, post)
    text = re.sub(r"\[/?private[^]]*\]", "", source)
    outsiders = game.outside(post.event.place.audience)
    if text == source:
        return _editing(game, post, f"{source}\n\n{game.word('open')}", outsiders)
    # XP that waited for its roll to be public is marked.
    return replace(_editing(game, post, text, outsiders), changes_sheets=True)


def edit_a_secret(game):
    part = game.pick_recent(_secrets(game).filter(source__contains="hush"))
    post = _posts(game).get(pk=part.post_id)
    word = re.search(r"hush\w+", part.source)[0]
    text = source_for_editing(post.author, post).replace(word, game.word("hush"))
    return _editing(game, post, text, game.strangers_to(part.event))


def edit_a_secrets_readers(game):
    """Wholly private posts come first, since whoever is taken off one must lose the post too."""
    parts = _secrets(game).filter(opener__startswith="[private=")
    whole_posts = parts.exclude(post__event__audience="").exclude(opener="[private=GM]")
    part = game.pick_recent(whole_posts or parts)
    post = _posts(game).get(pk=part.post_id)
    name, readers = confidant(game)
    if name in part.opener:
        raise NotNow
    text = source_for_editing(post.author, post).replace(part.opener, f"[private={name}]")
    outsiders = [member for member in game.strangers_to(part.event) if member not in readers]
    return _editing(game, post, text, outsiders)


def carry_on(game):
    """What is added to a post is for those who could see the post."""
    posts = _posts(game)
    if game.chance(0.5):
        posts = posts.exclude(event__audience="")
    post = game.pick_recent(posts)
    outsiders = game.strangers_to(post.event)
    text = game.word("hush" if outsiders else "open")
    warned = False
    for pc in game.pcs_in_play():
        if pc.persona_id == post.persona_id and game.chance(0.3):
            text += f"\n\n{any_move(game, pc)}"
            warned = game.is_warned_of(post.author, f"[private=GM]\n{text}\n[/private]", character=pc)
    do = partial(_send_tool, game, post, "post_carry_on", text)
    if warned:
        do = partial(do, told="yes")
    return Step(f"{_name_of(post)} is carried on with {text!r}", do, secret_from=outsiders, warned=warned)


def reveal(game):
    part = game.pick_recent(_secrets(game))
    do = partial(threads.reveal_part, member=game.gm, post_id=part.post_id, number=part.number)
    words = f"The GM reveals part {part.number} of {_name_of(part.post)}"
    if game.chance(0.5):
        return Step(f"{words} to everyone", do, secret_from=game.outside(part.event.place.audience))
    pc = game.pick(game.pcs_in_play())
    outsiders = [member for member in game.strangers_to(part.event) if member != pc.persona.owner]
    return Step(f"{words} to {pc.name}", partial(do, to=[pc.persona_id]), secret_from=outsiders)


def delete_a_post(game):
    posts = list(_posts(game))
    if len(posts) < 2:
        raise NotNow
    post = game.pick(posts)
    do = partial(threads.delete_post, member=game.gm, post_id=post.pk)
    outsiders = game.strangers_to(post.event)
    return Step(f"The GM deletes {_name_of(post)}", do, secret_from=outsiders, changes_sheets=False)
