name: Qwen3.8-Max
released: 2026-08-02
open_weights: false
source:
  - title: Epoch AI (mirror)
    url: "https://github.com/General-Purpose-AI-Policy-Lab/benchmark-data-pipeline/blob/2ce4068e9f66059a13ef41c22a2cb8822f33e6a0/0_input/feed/epoch/eci_scores.csv"
    checked: 2026-12-25
