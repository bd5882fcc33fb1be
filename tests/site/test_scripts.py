import subprocess

from paretoboard.project import BUNDLED, files_under
from paretoboard.site.minifying import without_comments


def test_comments_go_but_text_that_looks_like_one_stays():
    kept = 'a = `x  ${b ? `y  // z` : "/* c */"}\n    // text`;\nd = /\\/\\/ e/.test(f) / 2;'
    assert without_comments(f"/** About.\n */\n  // More.\n  {kept} // Last.\n") == kept


def test_every_module_compiles_to_the_same_code_without_its_comments(tmp_path):
    modules = {name: it for name, it in files_under(BUNDLED / "site_src/js").items() if name.endswith(".js")}
    for folder, change in (("whole", str), ("bare", without_comments)):
        for name, path in modules.items():
            (tmp_path / folder / name).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / folder / name).write_text(change(path.read_text()))
    options = ["--allowJs", "--noCheck", "--removeComments", "--target", "esnext", "--outDir", "out"]
    command = [BUNDLED / "node_modules/.bin/tsc", *options, *files_under(tmp_path)]
    subprocess.run(command, cwd=tmp_path, check=True)
    for name in modules:
        assert (tmp_path / "out/bare" / name).read_text() == (tmp_path / "out/whole" / name).read_text()
