# Written by `paretoboard import model-prices`, which may rewrite it. Remove this line to keep your edits.
name: Cognition
source:
  title: model-prices
  url: "https://github.com/wakamex/model-prices"
  checked: 2026-10-26
  reporter: secondary
  licence: MIT
