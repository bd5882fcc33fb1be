name: Qwen3-30B-A3B
source: {title: REINFORCE Zero README, url: "https://github.com/hijkzzz/REINFORCE-Zero/blob/main/README.md", checked: 2026-12-25, reporter: secondary}
