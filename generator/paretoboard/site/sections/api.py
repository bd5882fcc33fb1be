"""The pages that explain the tables under `/api/v1/`."""

from paretoboard.site.outline import Outline


def add(site: Outline) -> None:
    lead = "Every figure on this site, as flat rows with their sources. No key is needed."
    site.page("api/", "api.html", "Data and API", lead)
    site.page("api/v1/", "api_files.html", "API, version 1", lead)
