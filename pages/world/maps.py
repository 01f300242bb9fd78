"""A page's map: looking closely at it, giving it a picture, and placing its pins."""

from typing import Any

from django import forms
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.shortcuts import render
from django.urls import reverse
from django.views.decorators.http import require_http_methods, require_POST

from accounts.limits import spend
from campaigns.models import Member
from pages.common import campaign_view, member_view, refusals_as_messages, refusals_on, status_for
from play import maps
from rulebook.errors import Refusal
from threads.models import Pin, WorldPage
from threads.models.links import LONGEST_LABEL, WHOLE_MAP
from threads.world.access import access_page, can_write, visible_pages
from threads.world.maps import map_of, visible_pins


def _percentage(label: str) -> forms.FloatField:
    return forms.FloatField(label=label, min_value=0, max_value=100)


class PinForm(forms.Form):
    pin = forms.RegexField(r"^[0-9a-f]{12}\Z", widget=forms.HiddenInput)
    leads_to = forms.CharField(
        label="Page that it leads to",
        required=False,
        widget=forms.TextInput({"list": "page-names", "autocomplete": "off"}),
    )
    label = forms.CharField(label="Label, if not that page’s name", required=False, max_length=LONGEST_LABEL)
    across = _percentage("Across, %")
    down = _percentage("Down, %")
    hidden = forms.BooleanField(label="Hidden from the players", required=False)


def _map_url(page: WorldPage) -> str:
    return reverse("world_map", args=[page.campaign_id, page.token])


@campaign_view
@require_http_methods(["GET", "HEAD", "POST"])
def world_map(request: HttpRequest, member: Member, page_token: str) -> HttpResponse:
    """With `?pin=`, it has the form for that pin, or for a new one."""
    page = access_page(member, page_token)
    if request.method == "POST":
        with refusals_as_messages(request):
            _change_picture(request, member, page)
        return HttpResponseRedirect(_map_url(page))
    pins = list(visible_pins(member, page))
    if "pin" not in request.GET or not can_write(member, page):
        return _show(request, member, page, pins)
    pin = _pin_among(pins, request.GET["pin"])
    initial = {
        "pin": pin.token,
        "leads_to": pin.target.name if pin.target else "",
        "label": pin.label,
        "across": pin.percent_across,
        "down": pin.percent_down,
        "hidden": pin.hidden,
    }
    return _show(request, member, page, pins, PinForm(initial=initial), pin)


def _change_picture(request: HttpRequest, member: Member, page: WorldPage) -> None:
    if "remove" in request.POST:
        maps.remove_map(member=member, token=page.token)
        return
    upload = request.FILES.get("picture")
    if upload is None:
        raise Refusal("Choose a picture first.")
    spend("upload", request.user)
    maps.set_map(member=member, token=page.token, upload=upload)


def _pin_among(pins: list[Pin], token: str) -> Pin:
    """Or else a new one, in the middle."""
    for pin in pins:
        if pin.token == token:
            return pin
    return Pin(across=WHOLE_MAP // 2, down=WHOLE_MAP // 2)


@member_view
@require_POST
def world_pin(request: HttpRequest, member: Member, page_token: str) -> HttpResponse:
    page = access_page(member, page_token)
    form = PinForm(request.POST)
    pin_token = request.POST.get("pin", "").replace("\0", "")
    is_valid = form.is_valid()
    with refusals_on(form):
        if "remove" in request.POST:
            maps.remove_pin(member=member, token=page.token, pin_token=pin_token)
            return HttpResponseRedirect(_map_url(page))
        if is_valid:
            typed = {name: value for name, value in form.cleaned_data.items() if name != "pin"}
            maps.save_pin(member=member, token=page.token, pin_token=pin_token, **typed)
            return HttpResponseRedirect(_map_url(page))
    pins = list(visible_pins(member, page))
    return _show(request, member, page, pins, form, _pin_among(pins, pin_token))


def _show(
    request: HttpRequest,
    member: Member,
    page: WorldPage,
    pins: list[Pin],
    form: PinForm | None = None,
    placing: Pin | None = None,
) -> HttpResponse:
    context: dict[str, Any] = {
        "member": member,
        "page": page,
        "map": map_of(page),
        "pins": pins,
        "can_write": can_write(member, page),
        "form": form,
        "placing": placing,
        "page_names": visible_pages(member).order_by("key", "token").values_list("name", flat=True),
    }
    return render(request, "world/map.html", context, status=status_for(form) if form else 200)
