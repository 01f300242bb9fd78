import io

import pytest
from django.http import Http404
from django.utils import timezone
from PIL import Image

from play.pictures import add_picture, set_portrait
from play.threads import edit_post, reveal_part
from rulebook.errors import Refusal
from threads import picture_files
from threads.drafts import save_draft, save_notepad
from threads.models import Picture
from threads.pictures import KEPT_UNUSED, access_picture, access_portrait
from threads.tasks import discard_unused_pictures


def upload(size=(40, 20), kind="PNG", mode="RGB", colour="red", **options):
    out = io.BytesIO()
    Image.new(mode, size, colour).save(out, kind, **options)
    out.seek(0)
    return out


def test_a_photo_is_turned_upright_shrunk_and_stripped(group):
    exif = Image.Exif()
    exif[0x0112], exif[0x010E] = 6, "HOME ADDRESS"
    picture = add_picture(group.vega, upload((2000, 100), "JPEG", exif=exif))
    with picture.file.open("rb") as file:
        data = file.read()
    stored = Image.open(io.BytesIO(data))
    assert (stored.format, stored.size, dict(stored.getexif())) == ("WEBP", (80, 1600), {})
    assert b"HOME" not in data


@pytest.mark.parametrize(
    ("kind", "mode", "colour", "pixel"),
    [
        ("PNG", "RGBA", (128, 128, 128, 100), (128, 128, 128, 100)),
        ("PNG", "I;16", 32768, (128, 128, 128, 255)),
        ("JPEG", "CMYK", (127, 127, 127, 0), (128, 128, 128, 255)),
        ("GIF", "L", 128, (128, 128, 128, 255)),
        ("WEBP", "RGB", "grey", (128, 128, 128, 255)),
    ],
)
def test_each_kind_of_picture_keeps_its_look(kind, mode, colour, pixel):
    drawn = picture_files.redraw(upload(kind=kind, mode=mode, colour=colour), side=100, field="picture")
    assert Image.open(io.BytesIO(drawn.data)).convert("RGBA").getpixel((5, 5)) == pytest.approx(pixel, abs=4)


def test_bad_files_are_refused_with_the_cause():
    for file, reason in (
        (io.BytesIO(b'<svg xmlns="http://www.w3.org/2000/svg"/>'), "not a JPEG"),
        (io.BytesIO(), "not a JPEG"),
        (upload(kind="TIFF"), "not a JPEG"),
        (io.BytesIO(upload((400, 400)).read(200)), "damaged"),
        (io.BytesIO(bytes(picture_files.MOST_BYTES + 1)), "over 48 MB"),
        (upload((6000, 5000), mode="1", colour=0), "25 megapixels"),
        (upload((70_000, 1), mode="1", colour=0), "65,535 pixels long"),
        (io.BytesIO(b"\0\0\0\x18ftypheic" + bytes(40)), "damaged"),
    ):
        with pytest.raises(Refusal, match=reason):
            picture_files.redraw(file, side=100, field="picture")


def test_an_old_upload_is_erased_unless_some_text_has_it(group):
    unused, posted, edited_out, drafted, noted = (add_picture(group.vega, upload()) for _ in range(5))
    assert 'width="40" height="20"' in group.html(group.rook, group.post(posted.markup))
    edit_post(member=group.vega, post_id=group.post(edited_out.markup).pk, text="Gone.")
    save_draft(group.vega, group.scene, text=drafted.markup)
    save_notepad(group.vega, noted.markup)
    assert discard_unused_pictures() == 0
    Picture.objects.update(created_at=timezone.now() - KEPT_UNUSED)
    assert discard_unused_pictures() == 1
    assert set(Picture.objects.all()) == {posted, edited_out, drafted, noted}
    assert [one.file.storage.exists(one.file.name) for one in (unused, posted)] == [False, True]


def test_a_picture_is_for_those_who_may_read_its_part(group):
    picture = add_picture(group.vega, upload())

    def sees(member):
        try:
            return access_picture(member, picture.token) == picture
        except Http404:
            return False

    members = (group.vega, group.gm, group.rook, group.dog)
    assert [sees(member) for member in members] == [True, False, False, False]
    post = group.post(f"Look [private=Rook]{picture.markup}[/private]")
    assert [sees(member) for member in members] == [True, True, True, False]
    assert f'<img src="/c/{group.campaign.pk}/' in group.html(group.rook, post)
    with pytest.raises(Refusal, match="no picture"):
        group.post(f"[img]picture:{picture.token}[/img]", group.dog)
    reveal_part(member=group.vega, post_id=post.pk, number=1)
    assert sees(group.dog)


def test_a_portrait_is_square_set_by_its_player_and_hidden_with_its_character(group):
    vega, lurker = group.personas["Vega"], group.personas["Lurker"]
    with pytest.raises(Http404):
        set_portrait(group.rook, vega, upload())
    set_portrait(group.vega, vega, upload((900, 600)))
    set_portrait(group.gm, lurker, upload())
    with Image.open(access_portrait(group.rook, vega.pk).path) as stored:
        assert stored.size == (320, 320)
    assert access_portrait(group.gm, lurker.pk)
    set_portrait(group.vega, vega, None)
    for persona in (vega, lurker):
        with pytest.raises(Http404):
            access_portrait(group.rook, persona.pk)
