# Written by `paretoboard import models-dev`, which may rewrite it. Remove this line to keep your edits.
name: CloudFerro Sherlock
url: "https://docs.sherlock.cloudferro.com/"
source:
  title: models.dev
  url: "https://models.dev/api.json"
  checked: 2026-05-11
  reporter: secondary
  licence: MIT
