"""Foundry files for a small made-up game."""

import io
import json
import zipfile


def foundry_move(name="Haul", *, key="system", **system):
    results = {
        "success": {"value": "<p>Choose two.</p><ul><li><h4>@UUID[a.b]{It is full}</h4></li><li>It is whole</li></ul>"},
        "partial": {"value": "<p>Choose one.</p><ul><li>It is full</li><li>It is whole</li></ul>"},
        "failure": {"value": "<p>It&rsquo;s gone.</p>"},
    }
    described = {"description": "<p>When you <strong>haul a net</strong>, roll.</p>", "rollType": "Brawn"}
    return {"_id": name, "name": name, "type": "move", key: described | {"moveResults": results} | system}


PLAYBOOK = {
    "name": "The Deckhand",
    "type": "playbook",
    "system": {
        "description": "<p>You do the work.</p>",
        "stats": {"brawn": {"label": "Brawn", "value": 2}, "lore": {"label": "Lore", "value": -1}},
        "attributes": {"look": {"label": "Look", "type": "LongText", "choices": [{"value": "<p>Salty</p>"}]}},
        "choiceSets": [
            {"desc": "", "choices": [{"name": "Haul"}]},
            {"desc": "Choose one", "choices": [{"name": "Splice"}, {"name": "Missing"}]},
        ],
    },
}

SHEET = """
rollFormula = "2d6"
[rollResults]
failure = {range = "5-"}
partial = {range = "6-9"}
success = {range = "10+"}
[character.stats]
brawn = "Brawn"
lore = "Sea Lore"
[character.attributesTop]
harm = {label = "Harm", type = "Clock", max = 4}
xp = {type = "Xp", max = 6}
rum = {label = "Rum", type = "Resource", max = 3, default = 1}
[character.attributesLeft]
look = "LongText"
conditions = {type = "ListMany", options = ["Soaked", "Spooked"]}
"""


def as_json(item):
    return json.dumps(item).encode()


def zipped(files, method=zipfile.ZIP_DEFLATED):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", method) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return buffer.getvalue()
