# Written by `paretoboard import models-dev`, which may rewrite it. Remove this line to keep your edits.
name: Gemini 2.5 Flash Lite Preview 09-2025
source:
  - {title: models.dev, url: "https://models.dev/api.json", checked: 2026-05-11, reporter: secondary, licence: MIT}
