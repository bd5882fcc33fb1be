# Written by `paretoboard import models-dev`, which may rewrite it. Remove this line to keep your edits.
name: stepping stone AG
url: "https://www.stepping-stone.ch/en/products/artificial-intelligence"
source:
  title: models.dev
  url: "https://models.dev/api.json"
  checked: 2026-11-17
  reporter: secondary
  licence: MIT
