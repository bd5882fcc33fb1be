# Written by `paretoboard import models-dev`, which may rewrite it. Remove this line to keep your edits.
name: EmpirioLabs AI
url: "https://docs.empiriolabs.ai"
source:
  title: models.dev
  url: "https://models.dev/api.json"
  checked: 2026-07-30
  reporter: secondary
  licence: MIT
