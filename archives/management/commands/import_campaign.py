"""`postapoc import-campaign`: make a new campaign from an archive."""

from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand
from django.urls import reverse

from archives.importer import import_archive
from archives.management.terminal import explained, find_user, progress_on
from rulebook.errors import Refusal


class Command(BaseCommand):
    help = "Bring in a campaign's archive as a new campaign. The site may be running."
    requires_system_checks = ()

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path)
        parser.add_argument("--gm", required=True, metavar="EMAIL", help="the account that takes the GM's seat")

    def handle(self, *args: Any, file: Path, gm: str, **options: Any) -> None:
        with explained("Nothing was imported."):
            if not file.is_file():
                raise Refusal(f"There is no file {file}.")
            member = import_archive(find_user(gm), file, progress_on(self.stderr))
        address = settings.SITE_URL + reverse("members", args=[member.campaign_id])
        self.stdout.write(f"Imported {member.campaign.name}. Invite its players to their seats at {address}")
