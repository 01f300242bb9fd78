"""Packs from and to text."""

from functools import cache
from pathlib import Path

from pydantic import ValidationError
from ruamel.yaml import YAML, YAMLError

from rulebook.errors import Refusal
from rulebook.format.checks import faults_in
from rulebook.format.pack import Pack

BUILTIN_FOLDER = Path(__file__).parent.parent / "packs"


def load_pack(text: str | bytes) -> Pack:
    try:
        pack = Pack.model_validate(YAML(typ="safe").load(text))
    except (YAMLError, ValidationError) as error:
        raise Refusal(str(error)) from None
    if faults := faults_in(pack):
        raise Refusal("\n".join(f"{'.'.join(map(str, fault.path))}: {fault.message}" for fault in faults))
    return pack


def builtin_ids() -> list[str]:
    return sorted(path.stem for path in BUILTIN_FOLDER.glob("*.yaml"))


@cache
def builtin_pack(pack_id: str) -> Pack:
    if pack_id not in builtin_ids():
        raise Refusal(f"There is no built-in pack “{pack_id}”. There are {', '.join(builtin_ids())}.")
    return load_pack((BUILTIN_FOLDER / f"{pack_id}.yaml").read_bytes())
