# Written by `paretoboard import models-dev`, which may rewrite it. Remove this line to keep your edits.
name: Perplexity Agent
url: "https://docs.perplexity.ai/docs/agent-api/models"
source:
  title: models.dev
  url: "https://models.dev/api.json"
  checked: 2026-05-11
  reporter: secondary
  licence: MIT
