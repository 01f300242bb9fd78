"""Export and import."""

import tempfile
from pathlib import Path

from archives.importer import import_archive
from characters.ledger import Roster
from tests.support.archives import archive_of, comparable, entries, saved
from tests.whole_site.simulated_table.game import taken_back

STEPS_BETWEEN_EXPORTS = 14


def the_campaign_exports_and_imports_to_the_same_state(game, step):
    if len(game.story) % STEPS_BETWEEN_EXPORTS:
        return
    archive = archive_of(game.gm)
    with taken_back(), tempfile.TemporaryDirectory() as folder:
        gm = import_archive(game.gm.user, saved(Path(folder), archive))
        imported, _ = comparable(entries(archive_of(gm)))
        exported, _ = comparable(entries(archive))
        for table in exported:
            for before, after in zip(exported[table], imported[table], strict=True):
                assert before == after, f"A row of {table} has changed from {before} to {after}"
        assert _fields_of(gm.campaign) == _fields_of(game.campaign)


def _fields_of(campaign):
    return {key: sheet.fields for key, sheet in Roster(campaign).sheets().items()}
