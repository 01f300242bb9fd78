"""Choosing a campaign's theme and banner, and serving the banner."""

from django import forms
from django.contrib import messages
from django.http import FileResponse, Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_safe

from accounts.limits import spend
from campaigns.models import Member
from campaigns.themes import THEMES
from pages.common import campaign_view, gm_view, refusals_on, sent_data, status_for
from play.looks import set_banner, set_theme
from threads import pictures
from threads.small_pictures import STRIP


class LookForm(forms.Form):
    theme = forms.ChoiceField(choices=[(key, theme.name) for key, theme in THEMES.items()])
    banner = forms.FileField(
        label="Your own banner",
        required=False,
        help_text="A wide picture is best, about 1600 by 400. Narrow screens and inner pages show its middle.",
        widget=forms.FileInput({"accept": "image/*"}),
    )
    remove_banner = forms.BooleanField(label="Remove this banner, and use the theme’s picture", required=False)


@gm_view
def look(request: HttpRequest, member: Member) -> HttpResponse:
    form = LookForm(sent_data(request), request.FILES or None, initial={"theme": member.campaign.theme})
    if form.is_valid():
        with refusals_on(form):
            upload = form.cleaned_data["banner"]
            if upload:
                spend("upload", request.user)
            if upload or form.cleaned_data["remove_banner"]:
                set_banner(member=member, upload=upload)
            set_theme(member=member, theme=form.cleaned_data["theme"])
            messages.success(request, "The look is saved.")
            return redirect("campaign_look", member.campaign_id)
    context = {"member": member, "form": form, "themes": THEMES}
    return render(request, "campaign/look.html", context, status=status_for(form))


@campaign_view
@require_safe
def banner(request: HttpRequest, member: Member) -> FileResponse:
    if not member.campaign.banner:
        raise Http404
    return pictures.serve(member.campaign.banner, STRIP if "small" in request.GET else None)
