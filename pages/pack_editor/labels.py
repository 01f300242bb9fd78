"""What the editor calls the parts of a pack, for a GM who has never seen the format."""

import re
from typing import Any

from django.template.defaultfilters import pluralize

from pages.pack_editor.json_schema import Schema
from rulebook.importers.markup import word_set

EFFECTS = {
    "choose": "Someone picks from a list",
    "hold": "Give hold",
    "bonus": "Give forward or another modifier",
    "adjust": "Change a stat, a track, a counter or XP",
    "tick": "Tick or clear a box of a list",
    "entry": "Write or strike out an entry",
    "condition": "Mark or clear a condition",
    "tie": "Change a tie",
    "harm": "Inflict harm",
    "exchange": "Exchange harm",
    "tally": "Alter this move’s harm",
    "heal": "Heal",
    "ask": "Ask a question",
    "note": "Say something on the card",
    "remind": "Remind the GM",
    "assist": "Aid or interfere",
    "shift": "Shift one stat up and one down",
    "pick-stat": "Change a stat of the player’s choice",
    "run": "Make another move at once",
    "call": "Call for a move",
    "learn": "Gain or lose a move",
    "gear": "Gain gear",
    "improve": "Improve a gang, a vehicle, a companion or a number",
    "playbook": "Change playbook",
    "group": "Several effects, only if something is so",
    "change-hold": "Keep or give up hold",
    "exposed": "Expose to a counterattack",
    "worsen": "Worsen or soften the harm taken",
    "revive": "Revive",
    "standoff": "End it or fight on",
    "highlight": "Highlight stats",
    "turn": "Keep or end the turn",
    "weapon": "Empty or enscroll the weapon",
}
_LONGEST_SUMMARY = 140
_MOST_ITEMS_IN_A_SUMMARY = 12
_NOUNS = {
    "Addend": "addition to the roll",
    "Alteration": "modifier",
    "Band": "result band",
    "Asset": "gang, vehicle or companion",
    "Box": "option",
    "BoxTier": "tier of boxes",
    "GearChoice": "choice of gear",
    "HarmKind": "kind of harm",
    "Input": "input",
    "MoveGroup": "heading",
    "NameList": "list of names",
    "Need": "character to name",
    "Section": "page",
    "SessionStep": "prompt",
    "SheetSection": "section",
    "StatCase": "special case",
    "ThreatKind": "kind of threat",
}
# Here and in _HELP, a key is "field" for that field of any model, or "Model.field" for one model's, which wins.
_LABELS = {
    "id": "Short id",
    "text": "Text",
    "min": "Lowest",
    "max": "Highest",
    "start": "Starts at",
    "when": "Only if",
    "unless": "Unless",
    "on": "On whom",
    "who": "Who decides",
    "may": "They may decline",
    "count": "How many",
    "ap": "Ignores armor",
    "pc": "Only a player’s character",
    "xp": "XP",
    "kinds": "Who has it",
    "aliases": "Other names",
    "alters": "What it changes",
    "except_moves": "But not these moves",
    "conditional": "Only when ticked",
    "until": "Lasts until",
    "gm_only": "For the GM only",
    "gm_modifier": "A modifier from the GM",
    "rule": "Optional rule",
    "list": "From the list",
    "Pack.texts": "Written fields",
    "Pack.text": "Description",
    "Pack.bands": "Result bands",
    "Pack.modifier_cap": "Cap on modifiers",
    "Pack.harm": "Harm",
    "Pack.groups": "Gangs and groups",
    "Pack.battle": "Battle clock",
    "Pack.advancement": "XP and improvement",
    "Pack.session": "Session prompts",
    "Pack.reference": "Pages of the rules reference",
    "Pack.sections": "Sections",
    "Pack.gm": "The GM",
    "Pack.move_groups": "Headings for moves",
    "Pack.threat_kinds": "Kinds of threat",
    "Pack.name_lists": "Names for NPCs",
    "Pack.without": "This game has no",
    "GameMaster.name": "What the GM is called",
    "Advancement.word": "What XP is called",
    "SheetSection.shared": "One for the whole table",
    "SheetSection.style": "Drawn as",
    "SheetSection.pick": "How many to pick",
    "SheetSection.when_full": "Move when it is full",
    "SheetSection.names_someone": "Each entry may name a character",
    "SheetSection.text": "Words under its heading",
    "GearChoice.text": "A choice of",
    "Option.stacks": "Times it can be taken",
    "Box.start": "Ticked from the start",
    "Box.numbers": "Changes these numbers",
    "Box.moves": "Gives these moves",
    "Box.asset": "A gang, vehicle or companion",
    "Box.condition": "Is this condition",
    "Improve.numbers": "Change these numbers",
    "Tick.section": "List",
    "WriteEntry.about": "Whom it names",
    "WriteEntry.strike": "Strike one out instead",
    "Ask.store": "Keep the answer in",
    "Ask.aside": "Seldom answered",
    "Choose.aside": "Seldom taken",
    "Choose.until": "A standing offer lasts until",
    "Hold.single": "Only one at a time",
    "Bonus.each_enemy": "Count the uses for each enemy",
    "Call.pc": "Only ask a PC",
    "Condition.calls": "Acting under it calls for",
    "Tag.includes": "Also works at these ranges",
    "TieQuestion.text": "Question",
    "TieQuestion.mine": "The asker’s tie changes by",
    "TieQuestion.theirs": "The answerer’s tie changes by",
    "SessionRules.start": "When a session starts",
    "SessionRules.end": "When a session ends",
    "SessionStep.run": "Who is prompted",
    "Track.shared": "A shared pool",
    "Band.like": "Falls back on",
    "Band.tone": "Counts as",
    "Harm.word": "What harm is called",
    "Harm.clock": "A clock",
    "Harm.boxes": "Tiers of boxes",
    "Harm.health": "Health points",
    "Harm.unarmed": "Harm with bare hands",
    "Harm.move": "The harm move",
    "Harm.kinds": "Special kinds of harm",
    "HarmKind.npc_move": "Move for an NPC",
    "Harm.meanings": "What harm means",
    "Advancement.every": "XP for an improvement",
    "Advancement.on_miss": "XP on a miss",
    "Move.basic": "Everyone has it",
    "Move.by": "Made by",
    "Move.bands": "Its own result bands",
    "Move.always": "On any result",
    "Move.outcome": "Without a roll",
    "Move.lists": "Further lists",
    "Move.inputs": "What it asks for",
    "Move.requires": "Requirements",
    "Move.passive": "Always in force",
    "Move.listed": "In the move picker",
    "Rollover.at": "On reaching",
    "Rollover.to": "Reset to",
    "RollRule.add": "Also add",
    "RollRule.bonuses": "Forward and aid apply",
    "Adjust.field": "What changes",
    "Learn.own_or_common": "Leave out other playbooks’ moves",
    "Adjust.by": "Change it by",
    "Adjust.to": "Or set it to",
    "ChangeTie.by": "Change it by",
    "Inflict.by": "Dealt by",
    "Playbook.moves": "Starts with",
    "Playbook.later_moves": "Picks from",
    "Playbook.pick_moves": "Picks at the start",
    "Playbook.numbers": "Opening numbers",
    "Playbook.assets": "Gangs, vehicles and companions",
    "Playbook.names": "Suggested names",
    "Playbook.stat_array": "Or numbers to assign",
    "Playbook.health": "Most health",
    "Playbook.load": "Most load",
    "Playbook.tie_with_others": "Ties start at",
}
# "Model." is the help for the model as a whole.
_HELP = {
    "id": "What pack files call it. It needn’t follow the name, but if you change it, all its uses follow.",
    "when": "Such as “total >= 12”, “is:stunned” or “target:npc”.",
    "Pack.moves": "What the characters can do.",
    "Pack.playbooks": "Kinds of character, each with its own stats, gear and moves.",
    "Pack.advancement": "What XP buys, and whether a miss gives any.",
    "Pack.stats": "What moves add to the dice.",
    "Pack.tracks": "Numbers that go up and down: money, ammo, a shared pool.",
    "Pack.ties": "Numbers between two characters: Hx, debts, strings.",
    "Pack.conditions": "States that are marked or not, and may penalize moves.",
    "Pack.texts": "Words on a sheet: a look, a drive.",
    "Pack.tags": "Words on weapons and gear.",
    "Pack.bands": "The ranges of totals, such as 7–9 or 12+. Together they cover every total.",
    "Pack.harm": "A clock, boxes or health points. Setting up one replaces the others.",
    "Pack.session": "Moves that everyone is prompted with when a session starts or ends.",
    "Pack.sections": "Texts, counters, lists and entries that everyone has, or that the table shares.",
    "Pack.gm": "What they are called, their principles and their moves.",
    "Pack.theme": "The look that a new campaign starts with.",
    "Pack.move_groups": "They head the move picker and the rules, in this order.",
    "Pack.threat_kinds": "What the GM can start a threat from, each with its impulse and moves.",
    "Pack.name_lists": "Lists of names, which are suggested when the GM makes an NPC.",
    "Pack.without": "No page shows what is ticked here.",
    "MoveGroup.id": "Moves go under it by having this among their Groups. Left empty, it is made from the name.",
    "SheetSection.": "A part of the sheet: words, a number, a list of boxes to tick, or lines that the player adds.",
    "SheetSection.max": "A number, or a sum such as “10 + might”.",
    "SheetSection.pick": "Left empty, its boxes come and go freely in play.",
    "SheetSection.names_someone": "",
    "SheetSection.suggestions": "Such as “tired eyes / kind eyes”.",
    "TieQuestion.mine": "",
    "TieQuestion.theirs": "",
    "Option.stacks": "",
    "Box.numbers": "Such as “surplus +1, gang.size +1”.",
    "Improve.numbers": "Such as “gang.weapon +1” or “vehicle.speed +1”.",
    "Tick.option": "The short id of one of its options. Left empty, the player picks.",
    "Playbook.stat_array": "One for each stat, such as “2, 1, 1, 0, -1”. The player assigns them.",
    "Playbook.health": "A number, or a sum such as “16 + might”.",
    "Playbook.load": "A number, or a sum such as “9 + might”.",
    "Playbook.sections": "The parts of the sheet that only this playbook has.",
    "Clock.segments": "A name for each segment.",
    "Playbook.stat_lines": "One set a line, such as “Cool +1, Hard 0”. The player picks one.",
    "Playbook.numbers": "Such as “armor 1, barter 2”.",
    "Playbook.pick_moves": "How many moves the player picks at the start.",
    "RollRule.stats": "Tick several for the player to pick from.",
    "Alteration.amount": "Such as 1 or -2. Advantage and the like need none.",
    "Bonus.amount": "Such as 1 or -2. Advantage and the like need none.",
    "Addend.amount": "A number, or a sum such as “-amount” (the harm taken) or “hx”.",
    "Adjust.by": "A number or dice, such as -1 or 1d4.",
    "Inflict.amount": "A number or dice. Left empty, it is the weapon’s.",
    "Band.": "A range of totals. Leave the lowest band’s Lowest empty, and the highest band’s Highest.",
    "Bonus.": "For plain +1 forward, give the amount 1 and leave the rest.",
    "Cost.": "What the player may spend on the move, whatever the result. The first that applies is used.",
    "Input.": "Something that the player gives when making the move, such as a number.",
    "Inflict.fatal": "Unticked, it leaves the last point of health.",
    "Move.basic": "Unticked, it is only for those who have it on their sheet.",
    "Move.by": "",
    "Move.target": "Whether it is made on someone, and on whom.",
    "Move.weapon": "The kind of weapon that it needs.",
    "Move.lists": "Options other than the main list, such as the GM’s on a miss.",
    "Move.inputs": "A number or a choice that the player gives with the move.",
    "Move.costs": "What the player may spend on it.",
    "Move.requires": "What must be so before it can be made.",
    "Alteration.stat": "The stat that stands in, or for any other change, the only stat whose rolls it affects.",
    "Move.listed": "Unticked, it stays out of the move picker.",
    "Move.groups": "Names such as “battle”, by which a heading or a modifier reaches several moves.",
    "RollRule.bonuses": "",
    "RollRule.cases": "The first that applies narrows the stats to pick from.",
    "RollRule.skip": "When this is so, the move happens without a roll.",
    "Tie.rollovers": "Reaching a number resets it and marks XP.",
    "Tie.at_session_end": "Having any at a number marks XP once, and each of those resets.",
    "Choose.list": "“options” is the move’s own list. Or name one of its further lists.",
    "Choose.count": "A number, “all” or “any”.",
    "Bonus.uses": "A number of rolls, or “ongoing”.",
}
_CHOICES = {
    "pc": "Player characters",
    "npc": "NPCs",
    "gm": "The GM",
    "mover": "Whoever makes the move",
    "target": "The target",
    "ally": "The ally",
    "party": "Every player character",
    "roll": "The roll",
    "choices": "The number of picks",
    "inflicted": "Harm inflicted",
    "suffered": "Harm suffered",
    "stat": "The stat: another stands in",
    "lock": "The move can’t be used",
    "for-each-pc": "Each player character",
    "once": "Once, for the table",
    "offer": "Offered to each, who may skip it",
    "server": "Only by a session or another rule",
    "any": "Any",
    "anyone": "Anyone",
    "scene": "The scene closes",
    "session": "The session ends",
    "next-move": "Their next move",
    "xp": "XP",
    "dismissed": "Used up or dismissed",
}
RARE = word_set(
    "id when unless aliases credit licence rulings schools reloads on_card ends_on_action pickable except_moves ap "
    "this_weapon replaces turns against first flip standing repeat variants stacks cost counts_as listed rule alone "
    "attack skip shield_die fatal half list when_full damage_die load tie_with_others"
)
"""Fields that stay folded away until they are set."""
# For these models it is the other way round: all is folded away but what is named here.
_USUAL = {
    "Adjust": "field by on",
    "Advancement": "word every on_miss improvements",
    "Alteration": "alters amount moves",
    "Ask": "who text",
    "Bonus": "amount on uses",
    "Box": "text start numbers",
    "Choose": "who count may options",
    "Condition": "name text",
    "Gear": "name harm damage tags note",
    "Inflict": "on amount ap",
    "Move": "name trigger text basic roll results outcome options passive sections",
    "Option": "text effects",
    "Pack": "name text credit without",
    "Playbook": "name text moves later_moves pick_moves gear improvements sections",
    "SheetSection": "name kind text suggestions max start style pick",
    "Stat": "name text",
    "Tag": "name text",
    "Tie": "name text min max",
    "TieQuestion": "text mine theirs",
    "Track": "name text max start shared",
}


def is_rare(model: str, field: str) -> bool:
    if model in _USUAL:
        return field not in _USUAL[model].split()
    return field in RARE


def counted(number: int, noun: str) -> str:
    return f"{number} {noun}{pluralize(number)}"


def in_words(value: Any) -> str:
    """Any piece of a pack's data, in a line."""
    if isinstance(value, dict):
        return title({}, value) or ", ".join(f"{key} {in_words(item)}" for key, item in value.items())
    if isinstance(value, list):
        return "; ".join(map(in_words, value))
    return str(value)


def label(model: str, field: str) -> str:
    return _LABELS.get(f"{model}.{field}") or _LABELS.get(field) or field.replace("_", " ").capitalize()


def help_for(model: str, field: str, schema: Schema) -> str:
    """For a field of a model, or with no field, for the model. Failing our own help, the schema's is used."""
    text = _HELP.get(f"{model}.{field}")
    if text is None:
        text = _HELP.get(field, str(schema.get("description", "")))
    first_line = text.split("\n")[0]
    # `this` becomes “this”.
    return re.sub(r"`([^`]*)`", r"“\1”", first_line)


def choice(value: str) -> str:
    return _CHOICES.get(value) or value.replace("-", " ").replace("_", " ").capitalize()


def noun(schema: Schema) -> str:
    if "discriminator" in schema or "do" in schema.get("properties", ()):
        return "effect"
    model = schema.get("title", "")
    # "OptionalRule" becomes "optional rule".
    return _NOUNS.get(model) or re.sub(r"(?<=.)([A-Z])", r" \1", model).lower()


def title(schema: Schema, value: dict[str, Any]) -> str:
    if "do" in value:
        return EFFECTS.get(value["do"]) or choice(value["do"])
    if name := shortened(_own_name(value)):
        return name
    if "move" in value:
        return choice(value["move"])
    # A box without words of its own is called after what it gives.
    if value.get("condition") or (schema.get("title") == "Box" and value.get("moves")):
        return choice(value.get("condition") or value["moves"][0])
    for things in (value.get("gear"), value.get("spells")):
        if things:
            return title({}, things[0])
    return noun(schema).capitalize()


def _own_name(value: dict[str, Any]) -> str:
    for key in ("name", "title", "label", "text", "otherwise"):
        if value.get(key):
            return str(value[key])
    return ""


def summary(schema: Schema, value: Any) -> str:
    """A line about what a part or a list holds."""
    if not value:
        return ""
    if isinstance(value, list):
        titles = [title({}, item) or "…" for item in value[:_MOST_ITEMS_IN_A_SUMMARY]]
        return shortened(", ".join(titles), _LONGEST_SUMMARY)
    if "properties" not in schema:
        return ", ".join(map(choice, value))
    if value.get("trigger"):
        return shortened(value["trigger"], _LONGEST_SUMMARY)
    own_title = title(schema, value)
    settings = []
    for key, held in value.items():
        if key in ("do", "id") or held in (None, "", []):
            continue
        repeats_the_title = own_title in (shortened(str(held)), choice(str(held)))
        if not repeats_the_title:
            settings.append(_setting(schema["title"], key, held))
    return shortened(" · ".join(settings), _LONGEST_SUMMARY)


def shortened(text: str, most: int = 70) -> str:
    text = " ".join(text.split())
    if len(text) <= most:
        return text
    return text[: most - 1] + "…"


def _setting(model: str, key: str, held: Any) -> str:
    if key == "text":
        return str(held)
    if held is True or isinstance(held, dict):
        return label(model, key)
    return f"{label(model, key)}: {_value(held)}"


def _value(held: Any) -> str:
    if held is False:
        return "no"
    if not isinstance(held, list):
        return _CHOICES.get(str(held), str(held))
    if isinstance(held[0], dict):
        return str(len(held))
    return ", ".join(map(str, held))
