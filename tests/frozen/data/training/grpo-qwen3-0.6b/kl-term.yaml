source:
  title: "reasoning-from-scratch: 7_5_plus_kl_metrics.csv"
  url: "https://github.com/rasbt/reasoning-from-scratch/blob/f79c9cd0ae7d824aa4e9a9bc2ca4a85167f81958/ch07/02_logs/7_5_plus_kl_metrics.csv"
  checked: 2026-12-25
  reporter: independent
  measured_by: Sebastian Raschka
  licence: Apache-2.0
study: grpo-qwen3-0.6b
arms:
  - id: clipped-kl
    name: GRPO + clipped ratio + KL term
    curves:
      - {metric: math-500, points: [[1, 15.6], [50, 40.8], [100, 0], [150, 0], [200, 0], [250, 0], [300, 0], [350, 0], [400, 0], [450, 0], [500, 0]]}
