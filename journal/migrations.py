"""Create the journal's tables, or bring those of an earlier release up to date."""

import sqlalchemy as sa
from sqlalchemy.schema import CreateColumn

from hermes_scope.core.errors import Unavailable
from hermes_scope.journal import schema


def migrate(connection: sa.Connection, name: str) -> None:
    """Every step is safe to repeat, and the stamp comes last. The caller keeps others out."""
    version = None
    if sa.inspect(connection).has_table(schema.stamp.name):
        version = connection.scalar(sa.select(schema.stamp.c.version))
    if version == schema.FORMAT:
        return
    if version is not None and version > schema.FORMAT:
        raise Unavailable(
            f"The memory journal {name} has format {version}, and this hermes-scope "
            f"reads up to format {schema.FORMAT}. Run `hermes plugins update scope`."
        )
    schema.metadata.create_all(connection)
    if version is None:
        slots = [{"slot": slot} for slot in range(schema.CLAIM_SLOTS)]
        connection.execute(schema.claims.insert(), slots)
    else:
        _add_what_is_missing(connection)
    connection.execute(schema.stamp.delete())
    connection.execute(schema.stamp.insert().values(version=schema.FORMAT))


def _add_what_is_missing(connection: sa.Connection) -> None:
    """Each format has only added tables, indexes, kinds of row, and columns with defaults."""
    for table in schema.metadata.sorted_tables:
        present = {column["name"] for column in sa.inspect(connection).get_columns(table.name)}
        for column in (column for column in table.c if column.name not in present):
            definition = CreateColumn(column).compile(connection)
            connection.exec_driver_sql(f"ALTER TABLE {table.name} ADD COLUMN {definition}")
        for index in table.indexes:
            index.create(connection, checkfirst=True)
