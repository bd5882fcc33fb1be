import os
import re
import subprocess
import sys
import weakref
from urllib.error import HTTPError
from urllib.request import ProxyHandler, build_opener

from paretoboard.project import BUNDLED, Project
from paretoboard.site.preview import _Preview
from tests import builders


def fetch(address):
    try:
        return build_opener(ProxyHandler({})).open(address).read().decode()
    except HTTPError as error:
        return error.read().decode()


def test_serve_shows_a_bad_edit_and_recovers_when_it_is_fixed(project):
    command = [sys.executable, "-m", "paretoboard", "serve", "--port", "0"]
    environment = os.environ | {"PYTHONPATH": str(BUNDLED / "generator")}
    with subprocess.Popen(command, cwd=project, env=environment, stdout=subprocess.PIPE, text=True) as server:

        def wait_for(words):
            return next(line for line in server.stdout if words in line)

        try:
            page = re.search(r"http://\S+", wait_for("Serving"))[0] + "models/acme/acme-1/"
            assert "Acme 1" in fetch(page)
            builders.write(project, {"models/acme/acme-1": builders.model(contxt="<b>")})
            wait_for("Fix that")
            assert "data/models/acme/acme-1.yaml:5: contxt: " in fetch(page)
            builders.write(project, {"models/acme/acme-1": builders.model("Acme One")})
            wait_for("Rebuilding")
            assert "Acme One" in fetch(page)
            assert "Acme One" in fetch(page.rstrip("/"))
            assert "Not on this site" in fetch(page + "nothing/")
            assert "acme/acme-1,Acme One" in fetch(page.replace("models/acme/acme-1/", "api/v1/models.csv"))
            for price in (1.11, 2.22):
                builders.write(project, {"prices/acme": builders.prices(builders.offer(input=price))})
                wait_for("Rebuilding")
                assert f"${price}" in fetch(page)
            (project / "templates/models").mkdir(parents=True)
            (project / "templates/models/model.html").write_text("fine\n{% if %}")
            wait_for("Rebuilding")
            assert "templates/models/model.html:2: jinja: " in fetch(page)
        finally:
            server.terminate()
    assert not (project / "site").exists()


def test_a_rebuild_frees_the_site_before_it(project):
    with _Preview(Project.at(project), "127.0.0.1", 0, "off", lambda said: None) as preview:
        preview.rebuild()
        first = weakref.ref(preview.site.draft.site)
        preview.rebuild(only_records=True)
        assert first() is None
