import pytest

from accounts.models import User
from play.pack_versions import save_version
from tests.support.pack_editor import open_draft
from tests.support.sample_rules import EXAMPLE


@pytest.fixture
def author(visit):
    return visit(User.objects.create_user("gm@example.com", name="Gail"))


@pytest.fixture
def version(author):
    return save_version(author.user, EXAMPLE)


@pytest.fixture
def draft(author, version):
    return open_draft(author, version.pk)
