# Written by `paretoboard import models-dev`, which may rewrite it. Remove this line to keep your edits.
name: Kosmik Compute
url: "https://api.koscompute.com/docs/"
source:
  title: models.dev
  url: "https://models.dev/api.json"
  checked: 2026-09-09
  reporter: secondary
  licence: MIT
