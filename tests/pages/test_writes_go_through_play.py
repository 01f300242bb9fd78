"""Pages change a game only by calling `play`. These tests read the source, so they cover every view."""

import ast
from functools import cache

from tests.support.site import ROOT

BELOW_PLAY = ("moves", "characters", "threads", "campaigns")
# These fill an empty site with the sample campaign, and answer no request.
NOT_VIEWS = ("pages.demo", "pages.management")
NOT_GAME_WRITES = (
    # A member's own drafts, notepad and read marks.
    "threads.drafts",
    "threads.unread",
    "threads.catching_up.mark_stretch_read",
    # It saves a picture into memory.
    "threads.small_pictures",
    # The site's copy of a built-in pack, which is stored when it is first asked for.
    "campaigns.packs.builtin_version",
)
WRITING_METHODS = {"save", "create", "delete", "get_or_create", "update_or_create", "bulk_create", "bulk_update"}


@cache
def modules_in(*packages):
    """Each module's syntax tree, by its dotted name."""
    trees = {}
    for package in packages:
        for path in (ROOT / package).rglob("*.py"):
            name = ".".join(path.relative_to(ROOT).with_suffix("").parts)
            trees[name.removesuffix(".__init__")] = ast.parse(path.read_text())
    return trees


def is_within(name, prefixes):
    return any(f"{name}.".startswith(f"{prefix}.") for prefix in prefixes)


def views():
    return {name: tree for name, tree in modules_in("pages").items() if not is_within(name, NOT_VIEWS)}


@cache
def imports_of(tree):
    """The full name behind each name that a module imports."""
    full_names = {}
    for node in tree.body:
        if isinstance(node, ast.ImportFrom):
            for alias in node.names:
                full_names[alias.asname or alias.name] = f"{node.module}.{alias.name}"
        elif isinstance(node, ast.Import):
            for alias in node.names:
                if alias.asname:
                    full_names[alias.asname] = alias.name
                else:
                    package = alias.name.partition(".")[0]
                    full_names[package] = package
    return full_names


def names_used(code, module, tree):
    """The full names that some code refers to, such as "campaigns.seats.vacate" for `seats.vacate`."""
    used = set()
    for node in ast.walk(code):
        if isinstance(node, ast.Name | ast.Attribute):
            first, dot, rest = ast.unparse(node).partition(".")
            used.add(imports_of(tree).get(first, f"{module}.{first}") + dot + rest)
    return used


def writing_calls(code):
    for node in ast.walk(code):
        if not (isinstance(node, ast.Call) and isinstance(node.func, ast.Attribute)):
            continue
        # A QuerySet's `update` takes only keywords. A dict's or a set's is given a collection.
        if node.func.attr in WRITING_METHODS or (node.func.attr == "update" and not node.args):
            yield ast.unparse(node.func)


@cache
def writing_functions():
    """The functions below `play` that write to the database, themselves or through another."""
    writers = set()
    uses = {}
    for module, tree in modules_in(*BELOW_PLAY).items():
        for node in tree.body:
            if isinstance(node, ast.FunctionDef) and not is_within(f"{module}.{node.name}", NOT_GAME_WRITES):
                name = f"{module}.{node.name}"
                uses[name] = names_used(node, module, tree)
                if any(writing_calls(node)):
                    writers.add(name)
    while callers := {name for name, used in uses.items() if used & writers} - writers:
        writers |= callers
    return writers


def uses_in_views(forbidden):
    found = []
    for module, tree in views().items():
        for name in names_used(tree, module, tree):
            if is_within(name, forbidden):
                found.append((module, name))
    return sorted(found)


def test_no_view_takes_the_lock_or_opens_a_transaction():
    assert uses_in_views(["campaigns.events", "campaigns.batches", "django.db.transaction"]) == []


def test_no_view_calls_a_writing_function_below_play():
    assert {"campaigns.seats.vacate", "threads.post_store.write_post", "moves.answers.answer"} <= writing_functions()
    assert uses_in_views(writing_functions()) == []


def test_no_view_writes_through_a_models_manager():
    found = []
    for module, tree in views().items():
        found += [(module, call) for call in writing_calls(tree) if ".objects." in call]
    assert found == []


def test_no_view_goes_round_the_posting_limit_or_counts_it_itself():
    uncounted = ["play.posts.publish", "play.posts.carry_on", "play.threads.edit_post", "play.sheet_commands.spend"]
    assert uses_in_views([*uncounted, "play.post_limit"]) == []
