"""Time zones, under their present names."""

from functools import cache
from importlib.resources import files


def _rows(name: str) -> list[list[str]]:
    lines = (files("tzdata") / "zoneinfo" / name).read_text(encoding="utf-8").splitlines()
    return [line.split() for line in lines if line and not line.startswith("#")]


@cache
def time_zones() -> list[str]:
    return ["UTC", *sorted(row[2] for row in _rows("zone.tab"))]


def listed_zone(name: str) -> str:
    """Browsers still report old names, such as Europe/Kiev. An unknown one gives UTC."""
    if name not in time_zones():
        name = next((row[1] for row in _rows("tzdata.zi") if row[0] == "L" and row[2] == name), "")
    return name if name in time_zones() else "UTC"
