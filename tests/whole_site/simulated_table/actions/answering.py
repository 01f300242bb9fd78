"""Prompts: answering them in each way that there is, and the GM's say over them."""

import re
from dataclasses import replace
from functools import partial

from moves.access import open_prompts, prompts_of, visible_prompts
from moves.models import Prompt, PromptKind, PromptState
from moves.prompt_views import prompt_views
from play import answers
from rulebook.errors import Refusal
from tests.support.visitor import Visitor
from tests.whole_site.simulated_table.choices import Answer
from tests.whole_site.simulated_table.game import Step


def name_of(prompt):
    return f"the {prompt} from event {prompt.event.seq}"


def _answer_to(game, prompt):
    # Only an open prompt has controls, and an old mail may be about one that has closed.
    prompt.state = PromptState.OPEN
    reader = game.members().filter(pk=prompt.member_id).first() or game.gm
    (view,) = prompt_views(reader, [prompt])
    return Answer(game, view)


def _answering(game, prompt, answer, words, send):
    still_open = Prompt.objects.filter(pk=prompt.pk, state=PromptState.OPEN)

    def do():
        was_open = still_open.exists()
        send()
        if not was_open:
            raise Refusal("It was closed already.")
        if still_open.exists():
            raise Refusal("It is still open.")

    outsiders = game.strangers_to(prompt.event)
    warned = answer.prompt.gives_away
    return Step(words, do, secret_from=outsiders, warned=warned, answers=prompt.pk, twice=game.chance(0.3))


def answer_on_the_page(game):
    owed = [(member, prompt) for member in game.members() for prompt in prompts_of([member])]
    member, prompt = game.pick(owed)
    answer = _answer_to(game, prompt)
    send = partial(game.browser(member).send, "prompt_answer", prompt.pk, htmx=True, **answer.form())
    return _answering(game, prompt, answer, f"{member} answers {name_of(prompt)} on the page: {answer.command()}", send)


def _pick_mailed(game, mailed):
    """`mailed` has (letter, prompt id, way to answer). Most people answer what is still open, and some what is not."""
    if game.chance(0.85):
        still_open = set(open_prompts(game.gm).values_list("pk", flat=True))
        mailed = [entry for entry in mailed if entry[1] in still_open]
    letter, prompt_id, way = game.pick_recent(mailed)
    return letter, visible_prompts(game.gm).get(pk=prompt_id), way


def _letters_that_ask(game):
    return [letter for letter in game.letters if letter.reply and letter.reply.prompt_id]


def _replying(game, letter, prompt, answer, text):
    words = f"{letter.reader} answers {name_of(prompt)} by mail: {text!r}"
    return _answering(game, prompt, answer, words, partial(letter.answer, text))


def answer_by_mail(game):
    mailed = [(letter, letter.reply.prompt_id, None) for letter in _letters_that_ask(game)]
    letter, prompt, _ = _pick_mailed(game, mailed)
    answer = _answer_to(game, prompt)
    text = answer.command()
    if re.fullmatch(r"/choose [\d ]+", text) and game.chance(0.5):
        text = f"{text.removeprefix('/choose ')}\n\nThanks!"
    return _replying(game, letter, prompt, answer, text)


def answer_a_call_in_private(game):
    """The latest call that was mailed is answered twice, with a roll that the table can't see."""
    calls = [letter for letter in _letters_that_ask(game) if letter.reply.prompt.kind == PromptKind.CALL]
    letter = game.pick(calls[-1:])
    prompt = visible_prompts(game.gm).get(pk=letter.reply.prompt_id)
    answer = _answer_to(game, prompt)
    step = _replying(game, letter, prompt, answer, f"[private=GM]\n{answer.command()}\n[/private]")
    return replace(step, twice=True)


def answer_by_link(game):
    mailed = []
    for letter in game.letters[-20:]:
        for path, prompt_id in re.findall(r"(/mail/answer/\d+-\w+-(\d+)\.\S+/)", letter.message.body):
            mailed.append((letter, int(prompt_id), path))
    letter, prompt, path = _pick_mailed(game, mailed)
    answer = _answer_to(game, prompt)
    send = partial(Visitor().send, path, **answer.form())
    return _answering(
        game, prompt, answer, f"{letter.reader} answers {name_of(prompt)} by link: {answer.command()}", send
    )


def chase_or_dismiss(game):
    prompt = game.pick(open_prompts(game.gm))
    verb, action = game.pick([("nudges", answers.nudge_prompt), ("dismisses", answers.dismiss_prompt)])
    do = partial(action, member=game.gm, prompt_id=prompt.pk)
    warned = _answer_to(game, prompt).prompt.gives_away
    return Step(f"The GM {verb} {name_of(prompt)}", do, secret_from=game.strangers_to(prompt.event), warned=warned)


def put_up_next(game):
    dead = [pc for pc in game.pcs() if pc.fields.get("is.dead")]
    pc = game.pick(dead or game.pcs())
    do = partial(game.post, game.gm, game.word("open"), up_next=[pc.pk])
    return Step(f"The GM posts, and puts {pc.name} up next", do, changes_sheets=False)
