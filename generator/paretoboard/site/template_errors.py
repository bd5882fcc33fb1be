"""A fault in a template, told like one in a record."""

import traceback
from collections.abc import Iterator
from contextlib import contextmanager

from jinja2 import TemplateError, TemplateSyntaxError

from paretoboard.errors import BadDataError, Problem
from paretoboard.project import Project


@contextmanager
def reporting_templates(project: Project) -> Iterator[None]:
    """Any error inside a project's own template is its author's to mend. One in the package's is a bug."""
    try:
        yield
    except BadDataError:
        raise
    except Exception as error:
        places = [(frame.filename, frame.lineno) for frame in traceback.extract_tb(error.__traceback__)]
        if isinstance(error, TemplateSyntaxError):
            places.append((error.filename or "", error.lineno))
        own = {str(path): f"templates/{name}" for name, path in project.own_files("templates").items()}
        if not (found := [(own[file], line) for file, line in places if file in own]):
            raise
        cause = str(error.message) if isinstance(error, TemplateError) else f"{type(error).__name__}: {error}"
        fix = "mend the template, or delete it to use the package's"
        raise BadDataError(Problem(found[-1][0], found[-1][1] or 1, "jinja", cause, fix)) from None
