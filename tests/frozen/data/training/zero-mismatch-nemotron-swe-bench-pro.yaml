source:
  title: zero-mismatch-rl README
  url: "https://github.com/Inferact/zero-mismatch-rl/blob/0565f8c4b58f6cdad98966d4e543998eb5b43557/README.md"
  checked: 2026-12-25
  reporter: vendor
  measured_by: Inferact
  licence: Apache-2.0
  flags: [transcribed]
study: zero-mismatch-nemotron-swe-bench-pro
name: "Zero mismatch: Nemotron on SWE-bench Pro"
model: nvidia/nemotron-3.5-lightning-30b-a3b
note: Agentic training. The loss of throughput is against standard kernels with quantization-aware training and routing replay. BI stands for batch-invariant kernels.
metrics:
  - {id: throughput-loss, name: Loss of rollout throughput, unit: "%"}
arms:
  - {id: bi-on, name: BI on, kernels: aligned, figures: [{metric: throughput-loss, value: 12.5, window: first 30 steps}]}
