from paretoboard.tables.table import Table
from paretoboard.tables.tables import Tables


def changes(tables: Tables) -> Table:
    return Table.of("changes", [])
