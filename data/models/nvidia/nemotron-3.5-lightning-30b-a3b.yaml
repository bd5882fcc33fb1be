name: Nemotron-3.5-Lightning-30B-A3B
aliases:
  - nemotron-3.5-lightning
source: {title: zero-mismatch-rl README, url: "https://github.com/Inferact/zero-mismatch-rl/blob/0565f8c4b58f6cdad98966d4e543998eb5b43557/README.md", checked: 2026-12-25, reporter: secondary}
