"""The browsers that get a person's pushes. Each is tied to its sign-in, and ends with it."""

from collections.abc import Iterable

from django.contrib.sessions.models import Session
from django.db import transaction
from django.db.models import Exists, OuterRef, QuerySet
from django.http import HttpRequest, HttpResponse
from django.utils import timezone

from accounts.middleware import View
from accounts.models import User
from notifications.models import Device

# The key in a session that has a device, under which stands the device's id.
THIS_DEVICE = "push_device"
MOST_DEVICES = 10
# The first whose mark is in the User-Agent counts, since browsers also name the ones that they descend from.
_BROWSERS = {"Edg": "Edge", "OPR/": "Opera", "Samsung": "Samsung Internet", "Firefox": "Firefox", "Chrome": "Chrome"}
_SYSTEMS = {
    "iPhone": "iPhone",
    "iPad": "iPad",
    "Android": "Android",
    "Windows": "Windows",
    "CrOS": "ChromeOS",
    "Mac": "Mac",
    "Linux": "Linux",
}


def devices_of(user_ids: Iterable[int | None]) -> list[Device]:
    """Those that are still signed in, oldest first."""
    return [device for device in _with_sessions().filter(user_id__in=list(user_ids)) if _is_signed_in(device)]


def _with_sessions() -> QuerySet[Device]:
    session = Session.objects.filter(session_key=OuterRef("session_key"), expire_date__gt=timezone.now())
    return Device.objects.filter(Exists(session)).select_related("user").order_by("pk")


def _is_signed_in(device: Device) -> bool:
    return device.user.is_active and device.auth_hash == device.user.get_session_auth_hash()


def forget_signed_out_devices() -> None:
    # Listed first, so that a device which is added meanwhile is not taken for one that has gone.
    all_ids = set(Device.objects.values_list("pk", flat=True))
    gone = all_ids - {device.pk for device in _with_sessions() if _is_signed_in(device)}
    if gone:
        Device.objects.filter(pk__in=gone).delete()


@transaction.atomic
def add_device(request: HttpRequest, user: User, *, endpoint: str, p256dh: str, auth: str) -> Device:
    """It takes the place of what this browser had before, whoever's that was. The oldest gives way to one too many."""
    Device.objects.filter(session_key=request.session.session_key).exclude(endpoint=endpoint).delete()
    values = {"user": user, "name": _name_of(request), "p256dh": p256dh, "auth": auth, **_sign_in_of(request, user)}
    device, _ = Device.objects.update_or_create(endpoint=endpoint, defaults=values)
    others = Device.objects.filter(user=user).exclude(pk=device.pk).order_by("-pk").values_list("pk", flat=True)
    Device.objects.filter(pk__in=list(others[MOST_DEVICES - 1 :])).delete()
    request.session[THIS_DEVICE] = device.pk
    return device


def _sign_in_of(request: HttpRequest, user: User) -> dict[str, str | None]:
    return {"session_key": request.session.session_key, "auth_hash": user.get_session_auth_hash()}


def _name_of(request: HttpRequest) -> str:
    agent = request.headers.get("User-Agent", "")
    browser = next((name for mark, name in _BROWSERS.items() if mark in agent), "")
    system = next((name for mark, name in _SYSTEMS.items() if mark in agent), "")
    if not browser:
        browser = "Safari" if "AppleWebKit" in agent else "A browser"
    return f"{browser} on {system}" if system else browser


def follow_sign_ins(get_response: View) -> View:
    """A session gets a new key when its user signs out, someone else signs in, or the password is changed in it."""

    def middleware(request: HttpRequest) -> HttpResponse:
        has_device = THIS_DEVICE in request.session
        key_before = request.session.session_key
        response = get_response(request)
        if has_device and request.session.session_key != key_before:
            device = Device.objects.filter(session_key=key_before)
            # Only in the last case does the session keep what it held.
            if THIS_DEVICE in request.session and isinstance(request.user, User):
                device.update(**_sign_in_of(request, request.user))
            else:
                device.delete()
        return response

    return middleware
