name: Qwen3-4B
source: {title: REINFORCE Zero README, url: "https://github.com/hijkzzz/REINFORCE-Zero/blob/main/README.md", checked: 2026-12-25, reporter: secondary}
