"""What is committed but derived from the record schemas."""

import re

from paretoboard.authoring.reference import PAGE, current_page
from paretoboard.authoring.schemas import EDITOR_SETTINGS, FOLDER, editor_settings, schema_files
from paretoboard.loading.loader import inspect_files
from paretoboard.project import BUNDLED, files_under


def test_the_committed_schemas_are_current():
    committed = {
        f"{FOLDER}/{name}": path.read_text("utf-8") for name, path in files_under(BUNDLED / FOLDER).items()
    }
    assert committed == schema_files(), "run `paretoboard schema`"
    settings = (BUNDLED / EDITOR_SETTINGS).read_text("utf-8")
    assert settings == editor_settings(), f"delete {EDITOR_SETTINGS} and run `paretoboard schema`"


def test_the_manuals_reference_is_current():
    assert PAGE.read_text("utf-8") == current_page(), "run `python -m paretoboard.authoring.reference`"


def test_the_manuals_example_records_have_no_errors():
    examples = dict(re.findall(r"```yaml\n# (data/\S+)\n(.*?)```", PAGE.read_text("utf-8"), re.DOTALL))
    assert examples
    assert inspect_files({path: text.encode() for path, text in examples.items()}).errors == []
