from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.urls import path

from postapoc import urls


@login_required
def floor(request: HttpRequest) -> HttpResponse:
    """All the middleware, the session and the user, and nothing else."""
    return HttpResponse("ok")


urlpatterns = [path("floor/", floor), *urls.urlpatterns]
