# Written by `paretoboard import models-dev`, which may rewrite it. Remove this line to keep your edits.
name: Step 1 (32K)
source:
  - {title: models.dev, url: "https://models.dev/api.json", checked: 2026-05-11, reporter: secondary, licence: MIT}
