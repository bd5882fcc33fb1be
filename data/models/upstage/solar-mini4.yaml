# Written by `paretoboard import models-dev`, which may rewrite it. Remove this line to keep your edits.
name: Solar Mini 4
source:
  - {title: models.dev, url: "https://models.dev/api.json", checked: 2026-11-17, reporter: secondary, licence: MIT}
