"""What the sample's players wrote and ticked on their playbooks."""

from pages.demo.storyteller import Storyteller
from play import sections, sheets

FILLED_IN = {
    "Brack": {
        "look": "A cloak of license plates, a nose broken twice, one steel tooth, and a laugh that nobody joins.",
        "crew.feared": "Gannet Bridge",
        "crew.riders": "dirt bikes that run on lamp oil",
        "appetite.glory": "yes",
    },
    "Ansel": {"look": "A coat that was once white, steady hands, and eyes that are already diagnosing you."},
    "Moth": {
        "look": "Headphones plugged into a dead radio, eyes that seldom blink, and a habit of answering too soon.",
        "stations.forecast": "yes",
        "stations.lullaby": "yes",
    },
    "Mother Tally": {"look": "A blue shawl, a knotted cord, and a mark on her chin for each dry year."},
    "Corliss": {"look": "A dead captain’s hat, a gold tooth, and the only deckchair in sixty miles."},
}
# Whose debt it is, to whom, and what for.
DEBTS = (
    ("Brack", "Ansel", "Forty-one stitches, and never a word about the crying."),
    ("Brack", "Mother Tally", "She gave the Dogs water when the vote went against us."),
    ("Ansel", "Moth", "Told me which of the twins would live. I hadn’t asked."),
)


def fill_in_playbooks(table: Storyteller) -> None:
    for name, edits in FILLED_IN.items():
        member = table.members.get(name, table.gm)
        sheets.edit_sheet(member=member, character_id=table.characters[name].pk, edits=edits)
    section_of: dict[str, str] = {}
    for name, creditor, text in DEBTS:
        member, character_id = table.members[name], table.characters[name].pk
        if name not in section_of:
            section_of[name] = sections.add_section(
                member=member, character_id=character_id, name="What I owe", kind="entries", names_someone=True
            )
        sections.save_entry(
            member=member,
            character_id=character_id,
            section_id=section_of[name],
            text=text,
            about_id=table.characters[creditor].pk,
        )
