from moves.models import Prompt


def test_a_list_shows_its_count_only_if_its_text_does_not(table, visit):
    table.post("Vega", "/seize-by-force @Dremmer", dice=[5, 4])
    page = visit("Vega").read("thread", table.scene.pk)
    assert "Choose 3." in page and "Pick 3" not in page

    prompt = Prompt.objects.get(kind="pick")
    prompt.offer["choose"]["count"] = "any"
    prompt.offer["least"] = 0
    prompt.save()
    assert "Up to 3" in visit("Vega").read("thread", table.scene.pk)
