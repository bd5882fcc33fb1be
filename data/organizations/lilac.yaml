# Written by `paretoboard import models-dev`, which may rewrite it. Remove this line to keep your edits.
name: Lilac
url: "https://docs.getlilac.com/inference/models"
source:
  title: models.dev
  url: "https://models.dev/api.json"
  checked: 2026-07-30
  reporter: secondary
  licence: MIT
