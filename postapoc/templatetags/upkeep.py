"""The administrator's notice: `{% load upkeep %}`."""

from django import template

from postapoc import troubles

register = template.Library()
register.simple_tag(troubles.site_troubles)
