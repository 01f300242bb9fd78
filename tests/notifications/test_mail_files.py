"""The files that stand in for mail on a site with no mail server."""

import pytest

from campaigns import purge
from notifications import retention
from play.deletion import delete_user


@pytest.fixture
def kept(table, postbox, settings, tmp_path):
    """A whisper has been written out for Vega. Call it for the number of files that hold it after tidying."""
    settings.EMAIL_BACKEND, settings.EMAIL_FILE_PATH = "postapoc.mailfiles.EmailBackend", tmp_path
    table.post("GM", "[private=Vega]Swordfish.[/private]")

    def count():
        retention.tidy()
        return sum(b"Swordfish" in path.read_bytes() for path in tmp_path.iterdir())

    postbox.tick()
    assert count() == 1
    return count


def test_they_are_kept_for_a_week(kept, clock, tmp_path):
    (tmp_path / "notes.txt").write_text("The host's own.")
    clock.forward(days=6)
    assert kept() == 1
    clock.forward(days=2)
    assert kept() == 0
    assert [path.name for path in tmp_path.iterdir()] == ["notes.txt"]


def test_they_go_with_their_campaign(table, kept):
    purge.erase(table.campaign)
    assert kept() == 0


def test_they_go_with_their_readers_account(table, kept):
    delete_user(table.user("Vega"))
    assert kept() == 0
