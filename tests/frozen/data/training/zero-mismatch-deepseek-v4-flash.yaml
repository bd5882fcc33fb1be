source:
  title: zero-mismatch-rl README
  url: "https://github.com/Inferact/zero-mismatch-rl/blob/0565f8c4b58f6cdad98966d4e543998eb5b43557/README.md"
  checked: 2026-12-25
  reporter: vendor
  measured_by: Inferact
  licence: Apache-2.0
  flags: [transcribed]
study: zero-mismatch-deepseek-v4-flash
name: "Zero mismatch: DeepSeek-V4-Flash"
model: deepseek/deepseek-v4-flash
baseline: bi-off
note: "Short runs that check that rollout and trainer agree exactly, and measure what that costs. BI stands for batch-invariant kernels."
metrics:
  - {id: kl, name: Rollout-to-trainer KL}
  - {id: rollout-throughput, name: Rollout throughput, unit: tokens/ms, kind: throughput}
  - {id: throughput-loss, name: Loss of rollout throughput, unit: "%"}
  - {id: logprob-difference, name: Difference in log-probabilities}
arms:
  - id: bi-on
    name: BI on
    kernels: aligned
    figures:
      - {metric: kl, value: 0, window: each of 100 steps, hardware: gb200-nvl72, gpus: 32}
      - {metric: rollout-throughput, value: 24.22, window: "100 steps"}
      - {metric: throughput-loss, value: 8.7, window: "100 steps"}
      - {metric: logprob-difference, value: 0, window: each of 36 steps, hardware: mi355x, gpus: 32}
  - {id: bi-off, name: BI off, kernels: standard, figures: [{metric: rollout-throughput, value: 26.53, window: "100 steps"}]}
