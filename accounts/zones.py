"""Time zones, under their present names."""

from functools import cache
from importlib.resources import files


def _rows(name: str) -> list[list[str]]:
    """The words of each line in one of the time zone database's files."""
    lines = (files("tzdata") / "zoneinfo" / name).read_text(encoding="utf-8").splitlines()
    return [line.split() for line in lines if line and not line.startswith("#")]


@cache
def time_zones() -> list[str]:
    # A row is a country, a position and a zone: "AD +4230+00131 Europe/Andorra".
    return ["UTC", *sorted(row[2] for row in _rows("zone.tab"))]


def listed_zone(name: str) -> str:
    """Browsers still report old names, such as Europe/Kiev. An unknown one gives UTC."""
    if name in time_zones():
        return name
    present_name = _present_name(name)
    if present_name in time_zones():
        return present_name
    return "UTC"


def _present_name(old_name: str) -> str:
    # A link's row is "L", the present name and the old one: "L Europe/Kyiv Europe/Kiev".
    for row in _rows("tzdata.zi"):
        if row[0] == "L" and row[2] == old_name:
            return row[1]
    return ""
