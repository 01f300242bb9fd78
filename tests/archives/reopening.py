"""What must still hold of the campaign in `tests.archives.rich`, however many versions later it is opened."""

import io
import json
from pathlib import Path

from django.contrib.auth import authenticate
from django.core.management import call_command

from archives.exporter import write_archive
from archives.restore import restore_backup
from campaigns.access import memberships
from characters.ledger import replayed
from play import answers, posts
from rulebook.dice import ScriptedDice
from tests.archives.whole_site import PASSWORD, our_models
from tests.support.visitor import Visitor


def open_site(backup):
    """Run in a process of its own, on empty data. Prints how many rows it read."""
    restore_backup(Path(backup))
    call_command("migrate", verbosity=0)
    print(json.dumps({model._meta.label: len(model._base_manager.all()) for model in our_models()}))
    play_on(memberships(authenticate(email="gm@example.com", password=PASSWORD)).get())


def play_on(gm):
    campaign = gm.campaign
    visitor = Visitor(gm.user)

    def page(name, *args, **query):
        response = visitor.get(name, campaign.pk, *args, follow=False, **query)
        assert response.status_code == 200, name
        return response.getvalue()

    scene, characters = campaign.threads.get(title="The scene"), campaign.characters.exclude(persona=None)
    for words in (b"VEGASECRET", b"Seize by Force", b"Wrong thread", b"I run for it.", b"GMDRAFT"):
        assert words in page("thread", scene.pk), words
    assert b"<mark>shells</mark>" in page("search", words="shells")
    assert b"THREATNOTES" in page("dashboard")
    assert page("picture", campaign.pictures.earliest("pk").token).startswith(b"RIFF")
    for name in ("campaign", "cast", "rules", "roll_log", "members", "sessions"):
        page(name)
    page("recap", 1)
    for character in characters:
        assert character.name.encode() in page("sheet", character.pk)
        assert replayed(character) == character.fields

    owed = campaign.prompts.get(topic="seize-by-force", state="open")
    answers.answer_prompt(member=gm, prompt_id=owed.pk, picks=[1, 2, 3])
    dremmer = characters.get(persona__name="Dremmer")
    assert dremmer.fields["harm"] == 3
    post = posts.publish(member=gm, thread_id=scene.pk, text="Anew.\n\n/roll 1d6", dice=ScriptedDice([5]))
    assert post.rolls.get().total == 5
    assert b"<mark>Anew</mark>" in page("search", words="anew")
    write_archive(gm, io.BytesIO())
