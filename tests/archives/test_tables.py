"""A new model or field must be given its place in archives/format/tables.py."""

import pytest
from django.apps import apps
from django.db import models

from archives.format.records import SHAPES
from archives.format.tables import LEFT_OUT, TABLE_OF, TABLES


def test_every_model_is_either_exported_or_left_out():
    for model in apps.get_models():
        left_out = model._meta.label in LEFT_OUT or model._meta.app_label in LEFT_OUT
        assert left_out != (model in TABLE_OF), f"Add {model._meta.label} to TABLES or to LEFT_OUT."


def test_all_that_is_left_out_exists():
    model_labels = {model._meta.label for model in apps.get_models()}
    app_labels = {model._meta.app_label for model in apps.get_models()}
    assert set(LEFT_OUT) <= model_labels | app_labels


@pytest.mark.parametrize("table", TABLES, ids=lambda table: table.name)
def test_every_field_is_either_exported_or_left_out(table):
    meta = table.model._meta
    fields = {field.name for field in (*meta.fields, *meta.many_to_many) if not field.auto_created} - {"campaign"}
    assert sorted([*table.fields, *table.left_out]) == sorted(fields)


def test_a_table_points_only_to_itself_and_those_before_it():
    for number, table in enumerate(TABLES, 1):
        targets = {field.related_model for field in table.fields.values() if field.is_relation}
        assert targets <= {earlier.model for earlier in TABLES[:number]}


def test_every_json_column_has_a_shape():
    columns = set()
    for table in TABLES:
        columns |= {str(field) for field in table.fields.values() if isinstance(field, models.JSONField)}
    assert columns == set(SHAPES)
