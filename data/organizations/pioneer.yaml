# Written by `paretoboard import models-dev`, which may rewrite it. Remove this line to keep your edits.
name: Pioneer
url: "https://agent.pioneer.ai/llms.txt"
source:
  title: models.dev
  url: "https://models.dev/api.json"
  checked: 2026-07-30
  reporter: secondary
  licence: MIT
