# Written by `paretoboard import models-dev`, which may rewrite it. Remove this line to keep your edits.
name: ainetcafe
url: "https://ainetcafe.com/k3/guides/"
source:
  title: models.dev
  url: "https://models.dev/api.json"
  checked: 2026-11-17
  reporter: secondary
  licence: MIT
