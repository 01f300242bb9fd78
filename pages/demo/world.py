"""The sample's pages, and its map."""

from pages.demo.pictures import art
from pages.demo.storyteller import GM, Storyteller, flowed
from play import maps, world
from threads.models.world import PageGroup, WorldPage, new_page_token

MAP_PAGE = "The country round"
# Who wrote it, its name, its group and its text.
PAGES = (
    (
        GM,
        "Spillway",
        PageGroup.PLACES,
        """Two hundred people, forty roofs and [[The pump]], on the dry side of a dam. [[Mother Tally]] counts the
        water and the [[Sluice Dogs]] guard it, and each believes that the other works for them.

        Nobody goes up on the wall after dark. The wall hums.

        [private=GM]The humming is [[The Engineer]], who has lived inside it for thirty years.[/private]""",
    ),
    (
        "Ansel",
        "The pump",
        PageGroup.THINGS,
        """Older than anyone in [[Spillway]], and in worse health. It lies forty rungs down and lifts nine barrels a
        day, or did while it had a chain. The boy Wick oils it, and talks to it when he thinks he is alone.""",
    ),
    (
        GM,
        "The ferry",
        PageGroup.PLACES,
        """It stands upright on a mile of salt, where the river put it down. The only road runs in at the bow and out
        at the stern, so [[Corliss]] and his [[Saltmen]] have never had to learn a trade.""",
    ),
    (
        "Brack",
        "Gannet Bridge",
        PageGroup.PLACES,
        "There was a bridge. Then the [[Sluice Dogs]] were asked to pay a toll on it.",
    ),
    (
        GM,
        MAP_PAGE,
        PageGroup.PLACES,
        "Drawn by [[Mother Tally]] from what drivers have told her. It is a day from [[Spillway]] to [[The ferry]].",
    ),
)
# The page that it leads to, and how far across and down the map it is, in percent.
PINS = (("Spillway", 28, 35), ("Gannet Bridge", 46, 45), ("The ferry", 71, 59))
DESCRIPTIONS = {
    "Corliss": "Master of [[The ferry]]. He has never fired a crossbow, and has never been more than a nod from one.",
    "Mother Tally": "She has measured the cistern at [[Spillway]] every dawn for thirty years, and never rounded up.",
}


def write_the_world(table: Storyteller) -> None:
    tokens = {}
    for who, name, group, text in PAGES:
        tokens[name] = world.create_page(member=table.members[who], name=name, group=group, text=flowed(text)).token
    for name, text in DESCRIPTIONS.items():
        page = WorldPage.objects.get(persona=table.characters[name].persona)
        world.write_page(member=table.gm, token=page.token, text=text)
    _draw_the_map(table, tokens[MAP_PAGE])


def _draw_the_map(table: Storyteller, token: str) -> None:
    maps.set_map(member=table.gm, token=token, upload=art("map"))
    for name, across, down in PINS:
        maps.save_pin(member=table.gm, token=token, pin_token=new_page_token(), across=across, down=down, leads_to=name)
    maps.save_pin(
        member=table.gm,
        token=token,
        pin_token=new_page_token(),
        across=15,
        down=18,
        label="The lower gate",
        hidden=True,
    )
