source:
  title: zero-mismatch-rl README
  url: "https://github.com/Inferact/zero-mismatch-rl/blob/0565f8c4b58f6cdad98966d4e543998eb5b43557/README.md"
  checked: 2026-12-25
  reporter: vendor
  measured_by: Inferact
  licence: Apache-2.0
  flags: [transcribed]
study: zero-mismatch-kimi-k3.1
name: "Zero mismatch: Kimi K3.1"
model: moonshotai/kimi-k3.1-pro
baseline: bi-off
note: "A 100-step run with LoRA. The source names the model Kimi K3.1, and says that its timing is still being measured. BI stands for batch-invariant kernels."
metrics:
  - {id: aime, name: "AIME 24/25/26 mean@8", unit: fraction, kind: quality}
  - {id: rollout-time, name: Rollout phase time, unit: s, kind: duration}
arms:
  - {id: bi-on, name: BI on, kernels: aligned, figures: [{metric: aime, value: 0.451, window: start}, {metric: aime, value: 0.664, step: 100}, {metric: rollout-time, value: 412, window: first step}]}
  - {id: bi-off, name: BI off, kernels: standard, figures: [{metric: rollout-time, value: 353, window: first step}]}
