from tests.notifications.dovecot import dovecot  # noqa: F401
from tests.support.mail import channel, clock, postbox  # noqa: F401
