"""A move, put into words."""

from pages.table.reference.entries import Entry, Listing, Row
from pages.table.wording import unfilled
from rulebook import names
from rulebook.format.effects import Ask, Choose, Effect, Hold, Note, Option, Remind
from rulebook.format.moves import Move, Result
from rulebook.format.pack import Pack

CHOOSERS = {"mover": "You", "gm": "The GM", "target": "The target", "ally": "Your ally"}


def move_entry(pack: Pack, move: Move) -> Entry:
    inline = [effect.options for effect in move.all_effects() if isinstance(effect, Choose) and effect.options]
    lists = [("Options", move.options), *((words(name), listed) for name, listed in move.lists.items())]
    lists += [("Then one of", listed) for n, listed in enumerate(inline) if listed not in inline[:n]]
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
    stats = [pack.stat[stat].name if stat in pack.stat else "any stat" for stat in move.roll.stats]
    terms = [names.join(stats, "or"), *dict.fromkeys(addend.label for addend in move.roll.add)]
    if move.roll.gm_modifier:
        terms.append("the GM’s modifier")
    return " + ".join(["Roll", *filter(None, terms)])


def option_text(pack: Pack, option: Option) -> str:
    notes = [f"costs {n} {pack.track[key].name if key in pack.track else key}" for key, n in option.cost.items()]
    if option.stacks > 1:
        notes.append(f"up to {option.stacks} times")
    return unfilled(f"{option.text} ({', '.join(notes)})" if notes else option.text)


def _rows(pack: Pack, move: Move) -> list[Row]:
    rows = []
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
    # Pack text usually says how many to choose. Where there is none, the effects must.
    does = "" if result.text else " ".join(filter(None, map(_in_words, result.effects)))
    return Row(label, unfilled(result.text), tone, unfilled(does))


def _in_words(effect: Effect) -> str:
    if isinstance(effect, Hold):
        return f"Hold {effect.amount}."
    if isinstance(effect, Choose):
        verb = "may choose" if effect.may else "choose" if effect.who == "mover" else "chooses"
        return f"{CHOOSERS[effect.who]} {verb} {effect.count}."
    return effect.text if isinstance(effect, Ask | Note | Remind) else ""


def _command(move: Move) -> str:
    if move.by == "server":
        return ""
    parts = [f"/{move.id}"]
    if move.target.need == "required":
        parts.append("@Name")
    if move.roll and not move.roll.cases and (len(move.roll.stats) > 1 or move.roll.stats == ["any"]):
        parts.append("+stat")
    return " ".join(parts + [f"{given.id}=…" for given in move.inputs if given.required])
