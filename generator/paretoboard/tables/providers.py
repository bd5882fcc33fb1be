from paretoboard.tables.table import Table
from paretoboard.tables.tables import Tables


def providers(tables: Tables) -> Table:
    return Table.of("providers", [])
