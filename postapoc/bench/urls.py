from dataclasses import replace

from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.urls import path

from accounts.limits import LIMITS
from postapoc import urls

# Posts are still counted, which takes time, but the benchmark's players write faster than people may.
LIMITS["post"] = replace(LIMITS["post"], count=10**6)


@login_required
def floor(request: HttpRequest) -> HttpResponse:
    """All the middleware, the session and the user, and nothing else."""
    return HttpResponse("ok")


urlpatterns = [path("floor/", floor), *urls.urlpatterns]
