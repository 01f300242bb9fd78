from django.template import Context, Engine

from postapoc.template_loader import Loader


def test_a_page_loses_its_templates_indentation_but_not_its_writers(table, visit):
    vega = visit("Vega")
    vega.send("notepad", text="Debts:\n    Rook, two")
    page = vega.get("notepad").content.decode()
    assert [line for line in page.splitlines() if line.startswith(" ")] == ["    Rook, two</textarea>"]


def test_a_text_template_keeps_its_indentation(tmp_path):
    (tmp_path / "list.txt").write_text("Options:\n  1. Run")
    engine = Engine(dirs=[tmp_path], loaders=[f"{Loader.__module__}.Loader"])
    assert engine.get_template("list.txt").render(Context()) == "Options:\n  1. Run"
