import pytest

from accounts.models import User
from tests.archives.rich import rich_table


@pytest.fixture
def rich(db):
    return rich_table()


@pytest.fixture
def heir(db):
    return User.objects.create_user("heir@example.com", name="Heir")


@pytest.fixture(autouse=True)
def _own_data_dir(settings, tmp_path):
    settings.DATA_DIR = tmp_path
