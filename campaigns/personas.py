"""How a character appears: name, dialogue colour and languages, and whether the players know of them."""

import re

from django.http import Http404

from campaigns import typed
from campaigns.access import visible_personas
from campaigns.models import Member, Persona
from rulebook import names
from rulebook.errors import Refusal

MOST_LANGUAGES = 30


def may_change(member: Member, persona: Persona) -> bool:
    return member.is_gm or (member.plays and persona.owner_id == member.pk)


def access_own_persona(member: Member, persona_id: int) -> Persona:
    persona = visible_personas(member).filter(pk=persona_id).first()
    if persona is None or not may_change(member, persona):
        raise Http404
    return persona


def read_languages(text: str) -> list[str]:
    entries = re.split(r"[,;\n、،，]", typed.paragraphs(text, field="languages", most=2000))
    languages: dict[str, str] = {}
    for entry in entries:
        if names.fold(entry):
            languages.setdefault(names.fold(entry), typed.line(entry, field="languages", most=40))
    if len(languages) > MOST_LANGUAGES:
        raise Refusal(f"A character knows at most {MOST_LANGUAGES} languages.", field="languages")
    return list(languages.values())
