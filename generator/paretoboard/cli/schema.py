from paretoboard.cli.app import HERE, ProjectOption, app
from paretoboard.formats import counted
from paretoboard.project import Project


@app.command()
def schema(project: ProjectOption = HERE) -> None:
    """Write JSON Schemas to schemas/, for completion and help in editors."""
    from paretoboard.authoring.schemas import EDITOR_SETTINGS, FOLDER, editor_settings, schema_files
    from paretoboard.loading.writing import write_atomically

    folder, files = Project.at(project), schema_files()
    for path, text in files.items():
        write_atomically(folder.inside(folder.root / path), text)
    print(f"{counted(len(files), 'schema')} written to {FOLDER}/")
    settings, wanted = folder.inside(folder.root / EDITOR_SETTINGS), editor_settings()
    if not settings.exists():
        write_atomically(settings, wanted)
    elif not all(path.encode() in settings.read_bytes() for path in files):
        print(
            f"{EDITOR_SETTINGS} is kept as it is. To use all the schemas, add this to it:\n{wanted}", end=""
        )
