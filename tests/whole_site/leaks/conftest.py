from tests.notifications.conftest import clock, postbox  # noqa: F401
from tests.notifications.test_secrets import channel  # noqa: F401
