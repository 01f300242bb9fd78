"""A form that was drawn before its text changed somewhere else."""

from moves.models import Roll
from tests.support.pages import attribute
from threads.drafts import get_draft, save_draft, version_of


def test_a_draft_that_was_posted_elsewhere_is_neither_saved_nor_rolled_again(table, visit):
    vega, text = visit("Vega"), "/act-under-fire"
    form = {"seen": attribute(vega.thread(), 'id="seen" value'), "base": version_of(text)}
    vega.compose(text, route="draft", token="phone", **form)
    vega.compose(text, token="phone", **form)
    assert vega.compose(text, route="draft", token="laptop", **form).status_code == 412
    assert vega.compose(text, token="laptop", **form).status_code == 422
    assert (Roll.objects.count(), get_draft(table.member("Vega"), table.scene)) == (1, None)


def test_a_post_leaves_words_that_its_form_never_had(table, visit):
    save_draft(table.member("Vega"), table.scene, text="Newer.", move={"do": "move:act-under-fire"})
    visit("Vega").compose("Older.", base=version_of("Older."))
    table.post("Vega", "/act-under-fire", dice=[6, 6])
    draft = get_draft(table.member("Vega"), table.scene)
    assert (draft.text, draft.move) == ("Newer.", {})
