# Written by `paretoboard import models-dev`, which may rewrite it. Remove this line to keep your edits.
name: Moark
url: "https://moark.com/docs/openapi/v1#tag/%E6%96%87%E6%9C%AC%E7%94%9F%E6%88%90"
source:
  title: models.dev
  url: "https://models.dev/api.json"
  checked: 2026-05-11
  reporter: secondary
  licence: MIT
