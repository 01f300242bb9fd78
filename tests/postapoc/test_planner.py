from django.db.backends.postgresql.base import DatabaseWrapper
from django.db.utils import ConnectionHandler


def test_a_pooled_connection_is_told_once_to_reorder_few_joins(postgres, django_db_blocker):
    settings = {"ENGINE": "django.db.backends.postgresql", "NAME": "postgres", "USER": "postgres", "HOST": "127.0.0.1"}
    settings |= {"PORT": postgres.port, "OPTIONS": {"pool": {"min_size": 1, "max_size": 1}}}
    connection = DatabaseWrapper(ConnectionHandler({"default": settings}).settings["default"], alias="pooled")
    seen = []
    with django_db_blocker.unblock():
        for _ in range(2):
            with connection.cursor() as cursor:
                cursor.execute("SHOW join_collapse_limit")
                seen += cursor.fetchone()
                cursor.execute("SHOW jit")
                seen += cursor.fetchone()
                cursor.execute("SET join_collapse_limit = 5")
            connection.close()
        connection.close_pool()
    assert seen == ["3", "off", "5", "off"]
