name: DeepSeek-R1-Distill-Qwen-1.5B
source: {title: REINFORCE Zero README, url: "https://github.com/hijkzzz/REINFORCE-Zero/blob/main/README.md", checked: 2026-12-25, reporter: secondary}
