from tests.support.mail import (  # noqa: F401
    channel,
    clock,
    postbox,
)
