import ast
import re
import tomllib

from django.apps import apps
from packaging.requirements import Requirement

from tests.old_names.release import source_files
from tests.support.site import ROOT

PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text())


def test_models_point_only_down_the_layers():
    """import-linter misses a foreign key that names its model in a string."""
    layers = PROJECT["tool"]["importlinter"]["contracts"][0]["layers"]
    depth = {}
    for number, layer in enumerate(layers):
        depth.update(dict.fromkeys(layer.split(" | "), number))
    crossings = []
    for model in apps.get_models():
        for field in (*model._meta.fields, *model._meta.many_to_many):
            if model._meta.app_label in depth and field.related_model:
                crossings.append((field, model._meta.app_label, field.related_model._meta.app_label))
    assert ("campaigns", "accounts") in [crossing[1:] for crossing in crossings]
    assert [field for field, own, other in crossings if own != other and depth[other] <= depth[own]] == []


def test_the_pins_meet_the_declared_dependencies_and_name_no_host():
    project = PROJECT["project"]
    for name, wanted in {"base": project["dependencies"], **project["optional-dependencies"]}.items():
        text = (ROOT / f"requirements/{name}.txt").read_text()
        pins = dict(re.findall(r"^([\w-]+)==(\S+)", text, re.MULTILINE))
        assert "://" not in text
        for requirement in map(Requirement, wanted):
            assert pins[requirement.name.replace(".", "-")] in requirement.specifier


def test_every_package_and_module_says_what_it_holds():
    # Django fixes what these hold by their names.
    self_explaining = ("apps.py", "urls.py", "wsgi.py", "tasks.py", "__main__.py")
    silent = []
    for path in source_files(ROOT):
        is_command = path.match("management/commands/[!_]*.py")
        if path.name not in self_explaining and not is_command and not ast.get_docstring(ast.parse(path.read_text())):
            silent.append(str(path.relative_to(ROOT)))
    assert silent == []
