source:
  title: "reasoning-from-scratch: 7_3_plus_tracking_metrics.csv"
  url: "https://github.com/rasbt/reasoning-from-scratch/blob/f79c9cd0ae7d824aa4e9a9bc2ca4a85167f81958/ch07/02_logs/7_3_plus_tracking_metrics.csv"
  checked: 2026-12-25
  reporter: independent
  measured_by: Sebastian Raschka
  licence: Apache-2.0
study: grpo-qwen3-0.6b
name: GRPO with clipping and a KL term
model: qwen/qwen3-0.6b
note: "Three runs from Sebastian Raschka's *reasoning-from-scratch*, each adding one thing to the last. With one run for each arm, they show that a set-up can collapse, not how often it does."
metrics:
  - {id: math-500, name: MATH-500 accuracy, unit: "%", kind: quality}
arms:
  - {id: grpo, name: GRPO, curves: [{metric: math-500, points: [[1, 15.6], [50, 46.2], [100, 43.4], [150, 42.8], [200, 44.2], [250, 41.2], [300, 37], [350, 38], [400, 38], [450, 33.6], [500, 33]]}]}
