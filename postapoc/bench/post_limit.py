"""The benchmark's players write faster than people may. Their posts are still counted, since that takes time."""

from dataclasses import replace
from typing import NoReturn

from django.core.exceptions import MiddlewareNotUsed

from accounts.limits import LIMITS


def lift(get_response: object) -> NoReturn:
    """Listed as middleware so that it runs when the benchmark's server starts, and not on a mere import."""
    LIMITS["post"] = replace(LIMITS["post"], count=10**6)
    raise MiddlewareNotUsed
