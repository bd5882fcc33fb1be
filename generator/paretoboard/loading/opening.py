"""A project's tables, for callers that build no site."""

from paretoboard import clock
from paretoboard.loading.loader import load
from paretoboard.loading.options import read_options
from paretoboard.project import Project
from paretoboard.tables.tables import Tables


def open_tables(project: Project) -> Tables:
    options = read_options(project)
    return Tables(load(project), clock.now(), options.anchors, options.providers, options.currency)
