"""Playing a script, through the same functions as a post from the browser."""

import os
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from django.db import transaction
from pydantic import ValidationError

from moves.models import Roll
from play.posts import publish
from play.scripts.cards import Cards
from play.scripts.facts import look_up
from play.scripts.format import Script
from play.scripts.stage import GM, Stage, set_stage
from rulebook.dice import ScriptedDice, WrongDice
from rulebook.errors import Refusal
from rulebook.format.pack import Pack
from rulebook.format.pack_files import builtin_ids, builtin_pack, load_pack
from rulebook.format.yaml_text import YamlFault, read_yaml
from rulebook.importers.file_text import decode


@dataclass(frozen=True)
class Outcome:
    title: str
    failures: list[str]


def play_file(path: Path) -> Iterator[Outcome]:
    """A file that can't be read counts as one failed script."""
    try:
        data = read_scripts(path)
    except (OSError, Refusal) as error:
        yield Outcome(str(path), [error.message if isinstance(error, Refusal) else error.strerror or str(error)])
        return
    packs: dict[str, Pack] = {}
    for number, entry in enumerate(data, 1):
        title = entry.get("title") if isinstance(entry, dict) else None
        yield Outcome(str(title or f"{path}, script {number}"), play_script(entry, path.parent, packs))


def read_scripts(path: Path) -> list[Any]:
    try:
        data, faults = read_yaml(decode(path.read_bytes(), "The file"))
    except YamlFault as fault:
        data, faults = None, [fault]
    if faults:
        raise Refusal(f"line {faults[0].line}: {faults[0].message}")
    if not data or not isinstance(data, list | dict):
        raise Refusal("expected a list of scripts, each with a title, a pack, a cast and steps")
    return data if isinstance(data, list) else [data]


def play_script(entry: object, folder: Path, packs: dict[str, Pack]) -> list[str]:
    """The failures of its first step that has any. It leaves no row behind. `packs` holds those already read."""
    try:
        script = Script.model_validate(entry)
        if script.pack not in packs:
            packs[script.pack] = _pack(script.pack, folder)
        with transaction.atomic():
            stage = set_stage(packs[script.pack], script.cast, confirm_harm=script.confirm_harm)
            failures = _play(stage, packs[script.pack], script)
            transaction.set_rollback(True)
    except ValidationError as error:
        return [
            f"{'.'.join(map(str, one['loc']))}: {'unknown key' if one['type'] == 'extra_forbidden' else one['msg']}"
            for one in error.errors()
        ]
    except Refusal as refusal:
        return [refusal.message]
    return failures


def _pack(name: str, folder: Path) -> Pack:
    if name in builtin_ids():
        return builtin_pack(name)
    # Unlike Path.is_file, this takes a name that no file could have.
    path = next(filter(os.path.isfile, (folder / name, Path(name))), None)
    try:
        return load_pack(path.read_bytes()) if path else builtin_pack(name)
    except OSError as error:
        raise Refusal(f"{path}: {error.strerror}") from None


def _play(stage: Stage, pack: Pack, script: Script) -> list[str]:
    for number, step in enumerate(script.steps, 1):
        if failures := list(_step(stage, pack, step)):
            return [f"step {number}, {failure}" for failure in failures]
    return []


def _step(stage: Stage, pack: Pack, step: Mapping[str, Any]) -> Iterator[str]:
    speakers = [key for key in step if key not in ("dice", "expect")]
    faces, expected = step.get("dice") or [], step.get("expect") or {}
    unknown = [key for key in speakers if key != GM and key not in stage.characters]
    if unknown or len(speakers) != 1 or not isinstance(step[speakers[0]], str):
        yield f"unknown key “{unknown[0]}”" if unknown else "expected one speaker and the text of their post"
        return
    if not isinstance(faces, list) or any(type(face) is not int for face in faces) or not isinstance(expected, dict):
        yield "expected “dice” to be a list of whole numbers and “expect” a mapping"
        return
    name, dice = speakers[0], ScriptedDice(faces)
    last_roll = Roll.objects.order_by("pk").values_list("pk", flat=True).last() or 0
    before, refusal = Cards(stage) if "says" in expected else None, ""
    try:
        persona_id = stage.characters[name].persona_id if name in stage.characters else None
        publish(
            member=stage.members.get(name, stage.members[GM]),
            thread_id=stage.scene.pk,
            persona_id=persona_id,
            text=step[name],
            dice=dice,
        )
    except Refusal as error:
        refusal = error.message
    except WrongDice as error:
        yield f"expected to use the dice {faces}, got: {error}"
        return
    if not isinstance(expected.get("refused", False), bool):
        yield f"expected “refused” to be true or false, got {expected['refused']}"
        return
    if bool(refusal) != expected.get("refused", False):
        yield (
            f"expected the post to be accepted, got a refusal: {refusal}"
            if refusal
            else "expected a refusal, got a post"
        )
        return
    if dice.left:
        yield f"expected to use the dice {faces}, got {list(dice.left)} left over"
    for key, wanted in expected.items():
        if key == "says" and before:
            said = refusal or "\n".join(before.said_since())
            missing = [words for words in (wanted if isinstance(wanted, list) else [wanted]) if str(words) not in said]
            yield from (f"expected it to say “{words}”, got {said!r}" for words in missing)
        elif key != "refused":
            yield from _compare(stage, pack, str(key), wanted, last_roll)


def _compare(stage: Stage, pack: Pack, key: str, wanted: object, last_roll: int) -> Iterator[str]:
    try:
        got = look_up(stage, pack, key, after_roll=last_roll)
    except Refusal as refusal:
        yield refusal.message
        return
    if got != wanted or isinstance(got, bool) != isinstance(wanted, bool):
        yield f"expected {key} to be {wanted}, got {got}"
