# Written by `paretoboard import models-dev`, which may rewrite it. Remove this line to keep your edits.
name: Grok 4.1 Fast (Non-Reasoning)
source:
  - {title: models.dev, url: "https://models.dev/api.json", checked: 2026-05-11, reporter: secondary, licence: MIT}
