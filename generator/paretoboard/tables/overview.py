from paretoboard.tables.table import Table
from paretoboard.tables.tables import Tables


def overview(tables: Tables) -> Table:
    return Table.of("overview", [])
