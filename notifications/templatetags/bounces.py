"""Lets any page tell its reader that mail to them has stopped."""

from django import template

from notifications import addresses

register = template.Library()
register.filter("is_dead", addresses.is_dead)
