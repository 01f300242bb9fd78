"""Turning a command's arguments into a frame for the engine."""

from rulebook.commands.arguments import Arguments, read_arguments, whole_number
from rulebook.engine.data import Frame
from rulebook.engine.hand_edits import is_yes
from rulebook.engine.weapons import HITS, commands, name_weapon
from rulebook.engine.world import World
from rulebook.errors import Refusal
from rulebook.format.effects import Inflict
from rulebook.format.moves import Input, Move
from rulebook.format.pack import Pack
from rulebook.names import find, fold, join, matching, slug
from rulebook.sheets import Sheet


def arguments_of(world: World, text: str, keys: tuple[str, ...] = ()) -> Arguments:
    known = [sheet.name for sheet in world.known] + [move.name for move in world.pack.moves]
    for sheet in world.known:
        if sheet.shown or world.by_gm:
            known += [thing["name"] for kind in ("gear", "spell") for thing in sheet.under(kind).values()]
    args = read_arguments(text, known)
    args.keys = keys
    return args


def find_character(world: World, args: Arguments, typed: str) -> Sheet:
    """The character with this name or, in a button's command, this key. Either way, one that the writer knows of."""
    if typed not in args.keys:
        return world.find(typed)
    for sheet in world.known:
        if sheet.key == typed:
            return sheet
    raise Refusal("There is no such character. Choose again.")


def find_characters(world: World, args: Arguments, names: list[str]) -> list[Sheet]:
    """Each of them once, in the order named."""
    sheets = [find_character(world, args, name) for name in names]
    return list(dict.fromkeys(sheets))


def _name_weapon(world: World, frame: Frame, args: Arguments, sheet: Sheet, typed: str) -> None:
    """`with=` names a piece of gear, or a gang or vehicle, which a button gives by its key."""
    if typed not in args.keys:
        name_weapon(world, frame, sheet, typed)
        return
    proxy = find_character(world, args, typed)
    if not commands(world, sheet, proxy):
        raise Refusal(f"{sheet.name} doesn’t lead or drive {proxy.name}. The GM can change that on its sheet.")
    frame.proxy = proxy.key


def _is_name(world: World, word: str) -> bool:
    return bool(matching(word, world.known, lambda sheet: [sheet.name]))


def take_names(world: World, args: Arguments) -> list[Sheet]:
    """The characters named, with or without their @."""
    bare = [word for word in args.words if _is_name(world, word)]
    typed, args.names = [*args.names, *bare], []
    args.words = [word for word in args.words if word not in bare]
    return find_characters(world, args, typed)


def weapon_inputs(pack: Pack) -> list[Input]:
    """The keys that anything done with a weapon takes in this pack."""
    inputs = []
    if pack.vehicles:
        inputs.append(Input(id="hit", label="With a vehicle, how it hits", type="choice", choices=list(HITS)))
    if ranges := [tag.id for tag in pack.tags if tag.effect == "range"]:
        inputs.append(Input(id="range", label="Range", type="choice", choices=ranges))
    if any(tag.effect == "autofire" for tag in pack.tags):
        inputs.append(Input(id="autofire", label="Use autofire, and empty the weapon", type="flag"))
    return inputs


def move_frame(world: World, move: Move, args: Arguments, mover: Sheet | None, start: Frame | None = None) -> Frame:
    """`start` is what a call for the move has already settled."""
    frame = start.model_copy(deep=True) if start else Frame(move=move.id, mover=mover.key if mover else "")
    frame.label = args.label or frame.label
    advantage, disadvantage = args.take_word("adv", "advantage"), args.take_word("dis", "disadvantage")
    frame.mode = frame.mode if advantage == disadvantage else "adv" if advantage else "dis"
    _take_stat(world.pack, move, frame, args)
    frame.bonus, args.signed = frame.bonus + sum(args.signed), []
    _take_weapon(world, frame, args, mover)
    _name_bare_number(move, args)
    _take_inputs(world, frame, [*move.inputs, *weapon_inputs(world.pack)], args, move.name)
    _take_roles(world, move, frame, args)
    if (spend := args.take("spend")) is not None:
        frame.spend = whole_number(spend, "spend=")
    if prefer := args.take("prefer"):
        more, args.numbers = args.numbers, []
        frame.prefer = [*(whole_number(number, "Each option in prefer=") for number in prefer.split(",")), *more]
    for typed in filter(fold, (args.take("use") or "").split(",")):
        frame.use = [*frame.use, _bonus_source(world.pack, mover, typed)]
    keys = ["with", "use", "prefer", *(["spend"] if move.costs else []), *(one.id for one in move.inputs)]
    args.refuse_leftovers(f"{move.name} takes @Name, +stat, +N, adv, dis and {join(f'{key}=' for key in keys)}.")
    return frame


def _name_bare_number(move: Move, args: Arguments) -> None:
    """A number on its own is the one number that the move asks for."""
    keys = [one.id for one in move.inputs if one.type == "number"]
    keys += ["spend"] if any(cost.min for cost in move.costs) else []
    if len(keys) == len(args.numbers) == 1 and not {keys[0], "prefer"} & {fold(key) for key, _ in args.pairs}:
        args.pairs.append((keys[0], str(args.numbers.pop())))


def _take_roles(world: World, move: Move, frame: Frame, args: Arguments) -> None:
    if (target := args.take("target")) is not None:
        args.names.append(target.removeprefix("@"))
    named = [sheet.key for sheet in take_names(world, args)]
    if move.target.role == "ally" and (ally := args.take("ally")) is not None:
        frame.ally = find_character(world, args, ally.removeprefix("@")).key
    elif move.target.role == "ally" and named:
        named.sort(key=lambda key: not world.sheets[key].is_pc)
        frame.ally = named.pop(0)
    frame.targets = named or frame.targets


def _bonus_source(pack: Pack, mover: Sheet | None, typed: str) -> str:
    sources = {one.source: [one.source] for one in (mover.modifiers().values() if mover else ()) if one.conditional}
    sources |= {one.id: [one.name, one.id] for one in pack.conditions}
    sources |= {move.id: [move.name, move.id, *move.aliases] for move in pack.moves}
    return find(typed, sources, sources.__getitem__, what="move")


def _take_stat(pack: Pack, move: Move, frame: Frame, args: Arguments) -> None:
    bare = [word for word in args.words if any(fold(word) in (stat.id, fold(stat.name)) for stat in pack.stats)]
    args.words = [word for word in args.words if word not in bare]
    if "stat" not in [one.id for one in move.inputs] and (keyed := args.take("stat")):
        bare.append(keyed)
    # People write "+Hx" as they see it in the rules, although the move adds it anyway.
    added = {fold(str(text)) for one in (move.roll.add if move.roll else ()) for text in (one.label, one.amount)}
    typed, args.stats = [word for word in (*args.stats, *bare) if fold(word) not in added], []
    stats = {find(word, pack.stats, lambda stat: [stat.name, stat.id], what="stat").id for word in typed}
    if len(stats) > 1:
        raise Refusal("A move rolls one stat. Keep one.")
    frame.stat = stats.pop() if stats else frame.stat


def _take_weapon(world: World, frame: Frame, args: Arguments, mover: Sheet | None) -> None:
    if (typed := args.take("with")) is not None and mover:
        frame.weapon = frame.proxy = ""
        _name_weapon(world, frame, args, mover, typed.removeprefix("@"))


def _take_inputs(world: World, frame: Frame, inputs: list[Input], args: Arguments, name: str) -> None:
    values = dict(frame.inputs)
    for one in inputs:
        typed = args.take(one.id)
        if typed is None and one.type == "flag" and args.take_word(fold(one.id)):
            typed = "yes"
        if typed is None and one.type == "choice":
            typed = _bare_choice(world, one, args)
        if typed is not None and one.type == "ally":
            frame.ally = find_character(world, args, typed.removeprefix("@")).key
        elif typed is not None:
            values[one.id] = _input_value(one, typed)
    frame.inputs = values
    _look_up_spell(world, frame, inputs)
    for one in inputs:
        if one.id not in frame.inputs and one.default is not None:
            frame.inputs[one.id] = one.default
        elif one.id not in frame.inputs and one.required and not (one.type == "ally" and frame.ally):
            wanted = one.label.lower() + (f": {join(one.choices, 'or')}" if one.choices else "")
            spells = [other.id for other in inputs if other.type == "spell" and other is not one]
            keys = join((f"{key}=" for key in (*spells, one.id)), "or")
            raise Refusal(f"{name} needs {'a spell or ' if spells else ''}{wanted} (in a command, {keys}).")


def _bare_choice(world: World, one: Input, args: Arguments) -> str | None:
    """A choice written without its key, or as a key of its own: `ram` or `ram=yes` for `hit=ram`."""
    for choice in one.choices:
        as_key = args.take(choice)
        if (as_key is not None and is_yes(choice, as_key)) or (
            not _is_name(world, choice) and args.take_word(fold(choice))
        ):
            return choice
    return None


def _input_value(one: Input, typed: str) -> int | str:
    if set(one.choices) == {"yes", "no"}:
        return "yes" if is_yes(one.id, typed) else "no"
    if one.type == "flag":
        return int(is_yes(one.id, typed))
    if one.type == "choice":
        return find(typed, one.choices, lambda choice: [choice], what=f"{one.id}=")
    if one.type == "spell":
        return typed[:200]
    number = whole_number(typed, f"{one.id}=")
    if not one.min <= number <= one.max:
        raise Refusal(f"{one.id}= goes from {one.min} to {one.max}.")
    return number


def _look_up_spell(world: World, frame: Frame, inputs: list[Input]) -> None:
    """A spell on the sheet, named or carried by the weapon, brings its own grade and school."""
    asked = next((one for one in inputs if one.type == "spell"), None)
    mover = world.sheets.get(frame.mover)
    if asked is None or mover is None:
        return
    weapon = mover.item(frame.weapon)
    described = "grade" in frame.inputs or "school" in frame.inputs
    typed = str(frame.inputs.get(asked.id, "" if described or not weapon else weapon.spell))
    spells = list(mover.under("spell").values())
    if typed and (not described or matching(typed, spells, lambda spell: [spell["name"]])):
        spell = find(typed, spells, lambda spell: [spell["name"]], what=f"spell of {mover.name}’s")
        frame.inputs |= {asked.id: spell["name"], "grade": spell.get("grade", 0), "school": spell["school"]}


def take_amount(args: Arguments) -> int | str | None:
    given: list[int | str] = [*args.numbers, *args.signed, *args.dice]
    args.numbers, args.signed, args.dice = [], [], []
    if len(given) > 1 or any(isinstance(one, int) and one < 0 for one in given):
        raise Refusal("Give one amount, 0 or more.")
    return given[0] if given else None


def harm_request(world: World, args: Arguments, dealer: Sheet | None) -> tuple[Frame, Inflict]:
    pack = world.pack
    frame = Frame(mover=dealer.key if dealer else "", label=args.label)
    ap = args.take_word("ap") or is_yes("ap", args.take("ap") or "no")
    args.take_word("harm", "damage")
    typed_kind, lack = args.take("kind"), args.take("lack")
    kinds = pack.harm.kinds
    spellings = [fold(name) for one in kinds for name in (one.id, one.name, *one.aliases)]
    bare = next((word for word in args.words if fold(word) in spellings and not _is_name(world, word)), None)
    if bare and not (lack or typed_kind):
        args.words.remove(typed_kind := bare)
    kind = None
    if typed_kind := lack or typed_kind:
        kind = find(typed_kind, kinds, lambda one: [one.id, one.name, *one.aliases], what="kind of harm")
    _take_inputs(world, frame, weapon_inputs(pack), args, "/harm")
    amount = take_amount(args)
    weapon = args.take("with")
    if weapon is not None and dealer is None:
        machines = [sheet for sheet in world.known if sheet.kind in ("gang", "vehicle")]
        owners = [sheet for sheet in world.known if matching(weapon, sheet.gear(), lambda item: [item.name])]
        if matching(weapon.removeprefix("@"), machines, lambda sheet: [sheet.name]):
            frame.mover = find(weapon.removeprefix("@"), machines, lambda sheet: [sheet.name], what="gang").key
        elif len(owners) == 1:
            frame.mover = owners[0].key
            name_weapon(world, frame, owners[0], weapon)
        else:
            raise Refusal(f"Say whose {weapon} that is, with by=Name.")
    elif weapon is not None and dealer:
        _name_weapon(world, frame, args, dealer, weapon.removeprefix("@"))
    frame.targets = [sheet.key for sheet in take_names(world, args)]
    args.refuse_leftovers("Write /harm @Name 2, with ap, kind=, by= or with= as needed.")
    if not frame.targets:
        raise Refusal(f"Say who suffers the {pack.harm.word}: /harm @Name 2.")
    from_vehicle = bool(kind and pack.vehicles and kind.id == pack.vehicles.harm_kind and frame.mover)
    if amount is None and kind and not from_vehicle:
        amount = kind.amount
    if amount is None and not frame.mover:
        raise Refusal(f"Say how much {pack.harm.word}, or whose weapon it is with by=Name.")
    return frame, Inflict(amount=amount, ap=ap, kind=kind.id if kind else None)


def one_off_move(world: World, text: str, keys: tuple[str, ...] = ()) -> tuple[Move, list[Sheet]]:
    """`@Name +stat The move's name | 10+ | 7–9 | miss`."""
    head, *outcomes = (part.strip() for part in text.replace("\x00", "").split("|"))
    if len(outcomes) != 3 or not all(outcomes):
        raise Refusal("Write /custom @Name +stat Its name | on a 10+ | on a 7–9 | on a miss.")
    args = arguments_of(world, head, keys)
    if len(args.stats) > 1:
        raise Refusal("A move rolls one stat. Keep one.")
    stats = [find(typed, world.pack.stats, lambda s: [s.name, s.id], what="stat").id for typed in args.stats]
    name = " ".join([*args.words, *map(str, args.numbers)])[:120] or "A custom move"
    by_tone = dict(zip(("strong", "weak", "miss"), outcomes, strict=True))
    move = {
        "id": f"custom-{slug(name)}"[:80],
        "name": name,
        "roll": {"stats": stats},
        "results": {band.id: {"text": by_tone[band.tone]} for band in world.pack.bands},
    }
    return Move.model_validate(move), find_characters(world, args, args.names)
