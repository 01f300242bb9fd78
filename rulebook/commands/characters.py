"""Finding the characters, gangs and vehicles that a command's arguments name."""

from rulebook.commands.arguments import Arguments, read_arguments
from rulebook.engine.data import Frame
from rulebook.engine.weapons import name_weapon, use_proxy
from rulebook.engine.world import World
from rulebook.errors import Refusal
from rulebook.names import matching
from rulebook.sheets import Sheet


class UnknownCharacter(Refusal):
    """A name that fits nobody, or several. No roll of the dice could change that."""


def arguments_of(world: World, text: str, keys: tuple[str, ...] = ()) -> Arguments:
    """Read a command's arguments with the names that its writer may know of. `keys` is from `Command.keys`."""
    known = [sheet.name for sheet in world.known]
    known += [move.name for move in world.pack.moves]
    for sheet in world.known:
        if sheet.shown or world.by_gm:
            for kind in ("gear", "spell"):
                known += [thing["name"] for thing in sheet.under(kind).values()]
    args = read_arguments(text, known)
    args.keys = keys
    return args


def is_name(world: World, word: str) -> bool:
    return bool(matching(word, world.known, lambda sheet: [sheet.name]))


def find_character(world: World, args: Arguments, typed: str) -> Sheet:
    """The character with this name or, in a button's command, this key. Either way, one that the writer knows of."""
    if typed not in args.keys:
        try:
            return world.find(typed)
        except Refusal as refusal:
            raise UnknownCharacter(refusal.message) from None
    for sheet in world.known:
        if sheet.key == typed:
            return sheet
    raise UnknownCharacter("There is no such character. Choose again.")


def find_characters(world: World, args: Arguments, names: list[str]) -> list[Sheet]:
    """Each of them once, in the order named."""
    sheets = [find_character(world, args, name) for name in names]
    return list(dict.fromkeys(sheets))


def take_names(world: World, args: Arguments) -> list[Sheet]:
    """The characters named, with or without their @."""
    bare = [word for word in args.words if is_name(world, word)]
    names = [*args.names, *bare]
    args.names = []
    args.words = [word for word in args.words if word not in bare]
    return find_characters(world, args, names)


def take_roles_and_names(world: World, args: Arguments) -> list[Sheet]:
    """For an option that concerns someone: `ally=`, then `target=`, then everyone else who is named."""
    sheets = []
    for name in (args.take("ally"), args.take("target")):
        if name:
            sheets.append(find_character(world, args, name.removeprefix("@")))
    return sheets + take_names(world, args)


def use_weapon(world: World, frame: Frame, args: Arguments, sheet: Sheet, typed: str) -> None:
    """`with=` names a piece of gear, or a gang or vehicle, which a button gives by its key."""
    if typed in args.keys:
        use_proxy(world, frame, sheet, find_character(world, args, typed))
    else:
        name_weapon(world, frame, sheet, typed)
