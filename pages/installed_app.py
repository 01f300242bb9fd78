"""What makes the site an app on a home screen: its manifest, its service worker, and its page for no signal."""

from django.conf import settings
from django.contrib.auth.decorators import login_required
from django.db.models import Q
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.templatetags.static import static
from django.urls import reverse
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_safe

from accounts.models import User
from campaigns.access import memberships
from pages.common import ids_in
from threads.access import thread_door
from threads.models import Thread

_AN_HOUR = 3600
_MOST_COPIES = 50


@require_safe
@cache_control(max_age=_AN_HOUR)
def manifest(request: HttpRequest) -> HttpResponse:
    app = {
        "id": "/",
        "name": "Postapoc",
        "description": "Your play-by-post games.",
        "start_url": reverse("home"),
        "scope": "/",
        "display": "standalone",
        "background_color": "#26201a",
        "theme_color": "#26201a",
        "icons": [
            {"src": static("img/app-192.png"), "sizes": "192x192", "type": "image/png"},
            {"src": static("img/app-512.png"), "sizes": "512x512", "type": "image/png"},
            {"src": static("img/app-maskable.png"), "sizes": "512x512", "type": "image/png", "purpose": "maskable"},
        ],
        "shortcuts": [{"name": "Inbox", "url": reverse("inbox")}],
    }
    return JsonResponse(app, content_type="application/manifest+json")


@require_safe
@cache_control(max_age=_AN_HOUR)
def service_worker(request: HttpRequest) -> HttpResponse:
    """A worker serves only the addresses below its own, and must keep that address from one release to the next."""
    script = (settings.BASE_DIR / "static/js/service_worker.js").read_bytes()
    return HttpResponse(script, content_type="text/javascript; charset=utf-8")


@login_required
@require_safe
def offline(request: HttpRequest) -> HttpResponse:
    """The service worker keeps this page, and shows it in place of any that it can't reach."""
    return render(request, "app/offline.html")


@login_required
@require_safe
def offline_threads(request: HttpRequest) -> HttpResponse:
    """Which of the threads that a browser has copies of its reader may still open."""
    assert isinstance(request.user, User)
    may_enter = Q(pk__in=[])
    for member in memberships(request.user):
        may_enter |= thread_door(member)
    threads = Thread.objects.filter(may_enter, pk__in=ids_in(request.GET, "thread", most=_MOST_COPIES))
    return JsonResponse({"reader": request.user.pk, "threads": sorted(threads.values_list("pk", flat=True))})
