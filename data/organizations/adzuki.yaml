# Written by `paretoboard import models-dev`, which may rewrite it. Remove this line to keep your edits.
name: Adzuki AI
url: "https://adzukiai.com/docs"
source:
  title: models.dev
  url: "https://models.dev/api.json"
  checked: 2026-11-17
  reporter: secondary
  licence: MIT
