source:
  title: zero-mismatch-rl README
  url: "https://github.com/Inferact/zero-mismatch-rl/blob/0565f8c4b58f6cdad98966d4e543998eb5b43557/README.md"
  checked: 2026-12-25
  reporter: vendor
  measured_by: Inferact
  licence: Apache-2.0
  flags: [transcribed]
study: zero-mismatch-deepseek-v4.1-flash
name: "Zero mismatch: DeepSeek-V4.1-Flash"
model: deepseek/deepseek-v4.1-flash
note: A short run that checks that rollout and trainer agree exactly. Overheads are against standard kernels. BI stands for batch-invariant kernels.
metrics:
  - {id: kl, name: Rollout-to-trainer KL}
  - {id: overhead-natural, name: "Rollout step overhead, responses of natural length", unit: "%"}
  - {id: overhead-fixed, name: "Rollout step overhead, responses of fixed length", unit: "%"}
arms:
  - id: bi-on
    name: BI on
    kernels: aligned
    figures:
      - {metric: kl, value: 0, window: each of 84 steps, hardware: gb200-nvl72, gpus: 64}
      - {metric: overhead-natural, value: 2.3, window: one step}
      - {metric: overhead-fixed, value: 7.2, window: one step}
