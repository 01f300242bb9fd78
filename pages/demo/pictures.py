"""The sample's portraits and banner. Each WebP file in art/ is a rendering of the SVG drawing beside it."""

from io import BytesIO
from pathlib import Path

from django.utils.text import slugify

from pages.demo.storyteller import Storyteller
from play.looks import set_banner
from play.pictures import set_portrait

ART = Path(__file__).parent / "art"


def art(name: str) -> BytesIO:
    return BytesIO((ART / f"{slugify(name)}.webp").read_bytes())


def hang_the_pictures(table: Storyteller) -> None:
    set_banner(member=table.gm, upload=art("banner"))
    for name, character in table.characters.items():
        assert character.persona
        set_portrait(table.gm, character.persona, art(name))
