"""PostgreSQL sorts text by the system's rules. When an upgrade changes them, its indexes miss rows until rebuilt."""

from django.db import DatabaseError, connection

# Older versions don't record which rules a database was made under.
_FIRST_VERSION_THAT_KNOWS = 15
_RULES_CHANGED = """
SELECT datcollversion <> pg_database_collation_actual_version(oid) FROM pg_database WHERE datname = current_database()
"""


def reindex_if_sorting_changed() -> str:
    """Return what the host should be told, if anything."""
    if connection.vendor != "postgresql" or connection.get_database_version() < (_FIRST_VERSION_THAT_KNOWS,):
        return ""
    name = connection.ops.quote_name(connection.settings_dict["NAME"])
    statements = (f"REINDEX DATABASE {name}", f"ALTER DATABASE {name} REFRESH COLLATION VERSION")
    with connection.cursor() as cursor:
        cursor.execute(_RULES_CHANGED)
        if not cursor.fetchone()[0]:
            return ""
        try:
            for statement in statements:
                cursor.execute(statement)
        except DatabaseError as error:
            return (
                f"PostgreSQL's rules for sorting text have changed, and its indexes could not be rebuilt: {error}\n"
                f"As the database's owner, run: {'; '.join(statements)}"
            )
    return "PostgreSQL's rules for sorting text had changed, so its indexes were rebuilt."
