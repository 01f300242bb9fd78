"""The bar's shortcuts, the picker's menu, the sheet by the composer, and a lively scene's pace."""

import json
import re
from datetime import timedelta
from html import unescape

from django.utils import timezone

from campaigns.models import Event
from characters.near_roster import NEWEST_NPCS
from play import sheets
from play.characters import create_character
from rulebook.format.pack import Pack
from rulebook.format.pack_files import builtin_pack
from tests.support.pages import attribute, words


def with_moves(*moves):
    data = builtin_pack("wasteland").model_dump(mode="json", by_alias=True, exclude_unset=True)
    data["moves"] += [{"trigger": "When you try.", "roll": {"stats": ["cool"]}} | move for move in moves]
    return Pack.model_validate(data)


def offered(response):
    return re.findall(r'data-move="([^"]+)"', response.text)


def listed(visitor, query="", **form):
    url = f"{visitor.url('picker', visitor.table.scene.pk)}?list{query}"
    return visitor.send(url, persona=visitor.table.characters[visitor.who].persona_id, **form)


def test_next_leads_to_the_first_unread_post_until_all_is_read(table, visit):
    vega = visit("Vega")
    post = table.post("GM", "Dust.")
    assert vega.get("next_unread").redirect_chain[-1][0].endswith(f"#post-{post.pk}")
    table.post("GM", "/w Rook Not a word.")
    assert "You have read everything here" in words(vega.get("next_unread"))


def test_my_sheet_is_the_members_own(table, visit):
    rook = visit("Rook")
    assert rook.get("my_sheet", follow=False).url == rook.url("sheet", "Rook")


def test_the_picker_leads_with_own_and_most_used_moves_and_puts_away_those_that_cannot_apply(make_table, visit):
    hurt = {"id": "bleed", "name": "Bleed", "basic": False, "requires": [{"when": "harm > 0", "otherwise": "Unhurt."}]}
    aimed = {"id": "aim", "name": "Aim", "basic": False, "requires": [{"when": "target.harm > 0", "otherwise": "No."}]}
    table = make_table(with_moves(hurt, aimed), cast={"Vega": {"moves": ["bleed", "aim"]}})
    for move in ("act-under-fire", "read-a-sitch", "read-a-sitch"):
        table.post("Vega", f"/{move}", dice=[1, 1])
    vega = visit("Vega", table)
    leading = offered(vega.compose(route="picker"))
    assert leading[:3] == ["move:aim", "move:read-a-sitch", "move:act-under-fire"]
    assert "move:bleed" not in leading
    assert "Not now (1) Bleed + Cool Unhurt." in words(listed(vega, "=Your own moves"))
    table.post("GM", "/set @Vega harm=1")
    assert "move:bleed" in offered(vega.compose(route="picker"))


def test_a_long_list_of_moves_is_drawn_by_the_page_and_found_by_typing(make_table, visit):
    table = make_table(with_moves(*({"id": f"trick-{n}", "name": f"Trick {n}"} for n in range(90))))
    vega = visit("Vega", table)
    assert len(offered(vega.compose(route="picker"))) <= 8
    pages = [offered(listed(vega, f"=Other moves&start={start}")) for start in (0, 40, 80)]
    assert max(map(len, pages)) == 40
    assert {f"move:trick-{n}" for n in range(90)} <= {move for page in pages for move in page}
    assert offered(listed(vega, find=" TRICK  89")) == ["move:trick-89"]
    assert "Trick 89" not in vega.read("rules")
    assert 'id="move-trick-89" open' in vega.open("rules", open="move-trick-89").text
    assert "Trick 0" not in vega.text


def test_an_npc_far_from_the_scene_is_one_press_away_and_can_be_aimed_at(table, visit, dice):
    for number in range(NEWEST_NPCS):
        create_character(member=table.gm, name=f"Extra {number}", kind="npc")
    vega, move = visit("Vega"), {"do": "move:read-a-person"}
    table.scene.cast.remove(table.characters["Dremmer"].persona_id)
    near = words(vega.compose(route="picker", pick=move))
    assert "Dremmer" not in near and "Extra 0" in near and "Someone else…" in near
    assert "Dremmer" in words(vega.compose(route="picker", pick=move | {"everyone": "yes"}))
    dice(6, 6)
    vega.compose("She stares.", pick=move | {"target": table.characters["Dremmer"].key})
    glance = vega.read("glance", persona=table.characters["Vega"].persona_id)
    assert "Hold 3 Read a Person on Dremmer" in glance


def test_only_a_characters_player_and_the_gm_get_its_glance(table, visit):
    persona_id = table.characters["Vega"].persona_id
    assert "shotgun" in visit("GM").read("glance", persona=persona_id)
    assert "shotgun" not in visit("Rook").read("glance", persona=persona_id)


def test_a_poll_tells_of_a_change_made_on_the_readers_own_sheet_and_on_no_other(table, visit):
    def is_told(visitor, cursor, of):
        speaker = {"as": table.characters[of].persona_id}
        return "Live-Sheet" in visitor.get("poll", table.scene.pk, cursor=cursor, **speaker).headers

    vega = visit("Vega")
    cursor = attribute(vega.thread(), "data-cursor")
    sheets.edit_sheet(member=table.gm, character_id=table.characters["Dremmer"].pk, edits={"harm": "1"})
    assert not is_told(vega, cursor, "Dremmer") and not is_told(vega, cursor, "Vega")
    sheets.edit_sheet(member=table.gm, character_id=table.characters["Vega"].pk, edits={"harm": "1"})
    assert is_told(vega, cursor, "Vega")


def test_a_whisper_makes_a_scene_lively_only_for_those_who_hear_it(table, visit):
    def is_lively(who):
        return json.loads(unescape(attribute(visit(who).thread(), "data-pace")))["left"] > 0

    table.post("GM", "Dust.")
    Event.objects.update(at=timezone.now() - timedelta(hours=1))
    table.post("GM", "/w Rook Not a word.")
    assert is_lively("Rook") and not is_lively("Vega")
