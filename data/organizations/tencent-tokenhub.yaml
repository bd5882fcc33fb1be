# Written by `paretoboard import models-dev`, which may rewrite it. Remove this line to keep your edits.
name: Tencent TokenHub
url: "https://cloud.tencent.com/document/product/1823/130050"
source:
  title: models.dev
  url: "https://models.dev/api.json"
  checked: 2026-09-09
  reporter: secondary
  licence: MIT
