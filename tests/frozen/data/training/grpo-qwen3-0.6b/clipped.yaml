source:
  title: "reasoning-from-scratch: 7_4_plus_clip_ratio_metrics.csv"
  url: "https://github.com/rasbt/reasoning-from-scratch/blob/f79c9cd0ae7d824aa4e9a9bc2ca4a85167f81958/ch07/02_logs/7_4_plus_clip_ratio_metrics.csv"
  checked: 2026-12-25
  reporter: independent
  measured_by: Sebastian Raschka
  licence: Apache-2.0
study: grpo-qwen3-0.6b
arms:
  - id: clipped
    name: GRPO + clipped ratio
    curves:
      - {metric: math-500, points: [[1, 15.6], [50, 45.2], [100, 45.6], [150, 41.8], [200, 42.4], [250, 41.6], [300, 42.4], [350, 41], [400, 41.8], [450, 39.4], [500, 41.6]]}
