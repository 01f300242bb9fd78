import io
import re

import pytest
from django.core.management import CommandError, call_command

from campaigns.models import Campaign
from characters.ledger import replayed
from characters.models import Character


def test_the_sample_is_in_mid_play_and_its_sign_ins_work(visit):
    printed = io.StringIO()
    call_command("seed_demo", stdout=printed)
    password = re.search(r"password (\S+)", printed.getvalue())[1]
    emails = re.findall(r"\S+@example\.com", printed.getvalue())
    assert emails == [f"{name}@example.com" for name in ("gm", "brack", "ansel", "moth")]
    assert all(replayed(character) == character.fields for character in Character.objects.all())

    def read(email, path):
        visitor = visit(None)
        visitor.send("account_login", login=email, password=password)
        return visitor.read(path)

    campaign = f"/c/{Campaign.objects.get().pk}"
    desk = read(emails[0], f"{campaign}/desk/")
    for said in ("Seize by Force", "a patch of glare", "The pump fails", "The Saltmen", "Session 2 began"):
        assert said in desk
    assert "What ought I to watch for?" in read(emails[2], "inbox")
    recap = read(emails[1], f"{campaign}/sessions/1/")
    assert "took 2 harm, healed 1" in recap
    assert "Still to answer" not in recap


def test_it_leaves_a_site_with_accounts_alone(table):
    with pytest.raises(CommandError, match="has accounts already"):
        call_command("seed_demo")
    assert Campaign.objects.count() == 1
