name: Nemotron-3-Nano-Omni-30B
aliases:
  - nemotron-3-nano-omni-30b-a3b-reasoning
source: {title: REINFORCE Zero README, url: "https://github.com/hijkzzz/REINFORCE-Zero/blob/main/README.md", checked: 2026-12-25, reporter: secondary}
