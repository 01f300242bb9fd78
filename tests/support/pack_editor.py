"""Steps that a visitor takes in the pack editor."""

import json

from play.models import PackDraft
from tests.support.pages import Controls


def open_draft(visitor, ref):
    """Open a draft of a pack, and give its address."""
    return visitor.post(f"/packs/v/{ref}/edit/").redirect_chain[-1][0]


def editor_form(visitor, url):
    """What the editor's form holds as the page opens. The other forms on its page have no field named `was`."""
    return Controls(visitor.get(url)).form_with("was").values


def fill(visitor, url, changes=None, **more_changes):
    """Send the editor's form with these fields changed. `changes` takes the names that can't be keywords."""
    fields = editor_form(visitor, url)
    fields.update(changes or {}, **more_changes)
    return visitor.post(url, **fields)


def draft_data(visitor):
    """The pack in their latest draft."""
    return json.loads(PackDraft.objects.filter(owner=visitor.user).latest("pk").data)
