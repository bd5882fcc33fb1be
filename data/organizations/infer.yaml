# Written by `paretoboard import models-dev`, which may rewrite it. Remove this line to keep your edits.
name: Infer by Flow7
url: "https://infer.flow7.org/opencode"
source:
  title: models.dev
  url: "https://models.dev/api.json"
  checked: 2026-11-17
  reporter: secondary
  licence: MIT
