name: Qwen3.6 Max Preview
source:
  title: CHI-Bench leaderboard (actava-ai/leaderboard)
  url: "https://github.com/actava-ai/leaderboard/tree/07b551add455864490dc3a93a42ec98c793ce9a8/benchmarks/chi-bench/submissions"
  checked: 2026-12-25
  reporter: secondary
