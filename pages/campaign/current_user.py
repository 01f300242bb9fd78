"""The signed-in user of a request, typed as a `User`."""

from django.http import Http404, HttpRequest

from accounts.models import User


def signed_in(request: HttpRequest) -> User:
    """The user, in a view whose decorator has already turned visitors away."""
    if not isinstance(request.user, User):
        raise Http404
    return request.user
