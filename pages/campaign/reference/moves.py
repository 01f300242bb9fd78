"""A move, put into words."""

from pages.campaign.reference.entries import Entry, Listing, Row
from pages.campaign.sheet_text import unfilled
from rulebook import names
from rulebook.format.effects import Ask, Choose, Effect, Exchange, Hold, Note, Option, Remind
from rulebook.format.moves import Move, Result
from rulebook.format.pack import Pack

CHOOSERS = {"mover": "You", "gm": "The GM", "target": "The target", "ally": "Your ally"}


def move_entry(pack: Pack, move: Move) -> Entry:
    inline = [one.options for one in move.all_effects() if isinstance(one, Choose) and not _is_a_button(one)]
    lists = [("Options", move.options), *((words(name), listed) for name, listed in move.lists.items())]
    lists += [
        ("Further options" if move.options else "Options", listed)
        for n, listed in enumerate(inline)
        if listed not in inline[:n]
    ]
    return Entry(
        anchor=f"move-{move.id}",
        title=move.name,
        aside=roll_in_words(pack, move),
        lead=unfilled(move.trigger),
        text=unfilled(move.text),
        rows=_rows(pack, move),
        lists=[Listing(title, [option_text(pack, one) for one in listed], True) for title, listed in lists if listed],
        command=_command(move),
        aliases=move.aliases,
        rule=move.rule,
    )


def words(identifier: str) -> str:
    return identifier.replace("-", " ").replace("_", " ").capitalize()


def roll_in_words(pack: Pack, move: Move) -> str:
    if move.roll is None:
        return ""
    return " ".join(["Roll", *roll_terms(pack, move)])


def roll_terms(pack: Pack, move: Move) -> list[str]:
    """What the move adds to its dice, such as "+ Hard" and "− grade"."""
    if move.roll is None:
        return []
    stats = [pack.stat[stat].name if stat in pack.stat else "any stat" for stat in move.roll.stats]
    terms = [f"+ {names.join(stats, 'or')}"] if stats else []
    terms += [f"{'−' if str(addend.amount).startswith('-') else '+'} {addend.label}" for addend in move.roll.add]
    if move.roll.gm_modifier:
        terms.append("+ the GM’s modifier")
    return list(dict.fromkeys(terms))


def option_text(pack: Pack, option: Option) -> str:
    notes = [f"costs {n} {pack.track[key].name if key in pack.track else key}" for key, n in option.cost.items()]
    if option.stacks > 1:
        notes.append(f"up to {option.stacks} times")
    return unfilled(f"{option.text} ({', '.join(notes)})" if notes else option.text)


def _rows(pack: Pack, move: Move) -> list[Row]:
    rows = [_row("Always", Result(effects=move.always), "")]
    if move.roll:
        for band in reversed(pack.bands_of(move)):
            if result := move.results.get(band.id):
                rows.append(_row(band.span, result, band.tone))
            elif band.like in move.results:
                like = next(other for other in pack.bands_of(move) if other.id == band.like)
                rows.append(Row(band.span, f"As on {like.span}.", band.tone))
            elif band.tone == "miss":
                rows.append(Row(band.span, "The GM makes a move.", band.tone))
    if move.outcome:
        rows.append(_row("No roll", move.outcome, ""))
    return [row for row in rows if row.text or row.does]


def _row(label: str, result: Result, tone: str) -> Row:
    # A card shows its picks as controls, so a result's text seldom says how many there are, or whose.
    said = [_in_words(effect, fully=not result.text) for effect in result.effects]
    new = [one for one in dict.fromkeys(said) if names.fold(one) not in names.fold(result.text)]
    return Row(label, unfilled(result.text), tone, unfilled(" ".join(new)))


def _in_words(effect: Effect, *, fully: bool) -> str:
    if isinstance(effect, Hold):
        what = f"Hold {effect.amount}"
    elif isinstance(effect, Choose) and not _is_a_button(effect):
        verb = "may choose" if effect.may else "choose" if effect.who == "mover" else "chooses"
        what = f"{CHOOSERS[effect.who]} {verb} {effect.count}"
        what += f" of the first {effect.first}" if effect.first else ""
        what += "" if effect.list == "options" else f" from “{words(effect.list)}”"
    elif isinstance(effect, Exchange):
        what = "Harm is exchanged"
    else:
        return effect.text if fully and isinstance(effect, Ask | Note | Remind) else ""
    return f"{what}, where that applies." if effect.when or effect.unless else f"{what}."


def _is_a_button(choose: Choose) -> bool:
    return choose.standing and len(choose.options) == 1


def _command(move: Move) -> str:
    if move.by == "server":
        return ""
    parts = [f"/{move.id}"]
    if move.target.need == "required":
        parts.append("@Name")
    if move.roll and not move.roll.cases and (len(move.roll.stats) > 1 or move.roll.stats == ["any"]):
        parts.append("+stat")
    return " ".join(parts + [f"{given.id}=…" for given in move.inputs if given.required])
