"""The page behind a mail's signed link: one prompt, with no sign-in and nothing else of the campaign."""

from typing import Any

from django import forms
from django.core.signing import SignatureExpired
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods

from accounts.limits import spend
from campaigns.models import Member
from moves.access import access_prompt, visible_rolls
from moves.asking import PromptView, prompt_views
from moves.cards import card_views
from moves.models import Prompt, PromptKind
from notifications import links
from notifications.letters.owed import how_many, sheets_of, title_of
from notifications.letters.posts import card_lines
from play.answers import answer_prompt, pass_prompt
from rulebook.errors import Refusal
from threads.markup import MOST_CHARACTERS


class AnswerForm(forms.Form):
    revision = forms.IntegerField(widget=forms.HiddenInput)

    def __init__(self, prompt: PromptView, data: Any = None) -> None:
        super().__init__(data, initial={"revision": prompt.revision})
        self.prompt = prompt
        if prompt.options and prompt.kind != PromptKind.CALL:
            self._add_options()
        for need in prompt.needs:
            names = [(one.key, one.name) for one in prompt.candidates if one.is_pc or not need.pc]
            label = f"{need.role.capitalize()}, if your choice needs one"
            self.fields[need.role] = forms.ChoiceField(label=label, choices=[("", "Nobody"), *names], required=False)
        if prompt.stats:
            self.fields["stat"] = forms.ChoiceField(label="Roll with", choices=prompt.stats)
        if prompt.number:
            least, most = prompt.number
            self.fields["number"] = forms.IntegerField(min_value=least, max_value=most, required=not prompt.options)
        elif prompt.kind == PromptKind.QUESTION:
            box = forms.Textarea(attrs={"rows": 4, "dir": "auto"})
            self.fields["text"] = forms.CharField(label="Your answer", max_length=MOST_CHARACTERS, widget=box)

    def _add_options(self) -> None:
        prompt = self.prompt
        # An option that stacks has a box for each time that it can be taken.
        choices = [
            (
                f"{one.number}.{turn}",
                f"{one.number}. {one.text}{' (again)' if turn else ''}{f' ({one.blocked})' if one.blocked else ''}",
            )
            for one in prompt.options
            for turn in range(max(1, min(one.stacks, prompt.most)))
        ]
        ticked = [f"{one.number}.0" for one in prompt.options if one.ticked]
        shared: dict[str, Any] = {"label": how_many(prompt), "choices": choices, "required": False}
        if prompt.most == 1 and not prompt.may:
            self.fields["picks"] = forms.ChoiceField(widget=forms.RadioSelect, initial=ticked[:1], **shared)
        else:
            self.fields["picks"] = forms.MultipleChoiceField(
                widget=forms.CheckboxSelectMultiple, initial=ticked, **shared
            )

    def answer(self) -> dict[str, Any]:
        data = self.cleaned_data
        ticked = data.get("picks") or []
        picks = [int(one.partition(".")[0]) for one in ([ticked] if isinstance(ticked, str) else ticked)]
        return {
            "revision": data["revision"],
            "picks": [1] if self.prompt.kind == PromptKind.CALL else picks,
            "names": [data[need.role] for need in self.prompt.needs if data[need.role]],
            "text": data.get("text", ""),
            "number": data.get("number"),
            "stat": data.get("stat", ""),
        }


@never_cache
@require_http_methods(["GET", "HEAD", "POST"])
def answer(request: HttpRequest, token: str) -> HttpResponse:
    try:
        member, prompt_id = links.read_prompt_link(token)
    except SignatureExpired:
        return render(request, "mail/expired.html", {"days": links.PROMPT_LINK_LIFE.days}, status=410)
    prompt = access_prompt(member, prompt_id)
    (view,) = prompt_views(member, [prompt])
    form = AnswerForm(view, request.POST if request.method == "POST" else None)
    refusal = ""
    if form.is_bound and prompt.is_open:
        try:
            if _act(member, form, passing="pass" in request.POST):
                return redirect("mail_answer", token)
        except Refusal as error:
            refusal = error.message
        if request.POST.get("revision") != str(view.revision):
            form = AnswerForm(view)
    context = {
        "campaign": member.campaign,
        "prompt": view,
        "state": prompt.state,
        "title": title_of(view),
        "form": form,
        "refusal": refusal,
        "card": _card(member, prompt),
        "sheets": sheets_of(member, [prompt.character_id]) if prompt.is_open else [],
    }
    return render(request, "mail/answer.html", context)


def _act(member: Member, form: AnswerForm, *, passing: bool) -> bool:
    if not (passing or form.is_valid()):
        return False
    spend("post", member.user)
    if passing:
        pass_prompt(member=member, prompt_id=form.prompt.id)
    else:
        answer_prompt(member=member, prompt_id=form.prompt.id, **form.answer())
    return True


def _card(member: Member, prompt: Prompt) -> list[str]:
    cards = card_views(member, list(visible_rolls(member).filter(pk=prompt.roll_id or 0)), with_prompts=False)
    return [line for card in cards for line in card_lines(card)]
