"""For pages that list what is kept for later: `{% load later %}`."""

from django import template

from threads.later_posts import name_of

register = template.Library()
register.filter("later_name", name_of)
