"""The `compiled_or_not` fixture, with which the access and leak tests run both with compiled queries and without."""

import pytest


@pytest.fixture(params=["compiled", "uncompiled"])
def compiled_or_not(request, settings):
    settings.COMPILED_QUERIES = request.param == "compiled"
