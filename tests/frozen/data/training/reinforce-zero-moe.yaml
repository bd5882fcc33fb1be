source:
  title: REINFORCE Zero README
  url: "https://github.com/hijkzzz/REINFORCE-Zero/blob/main/README.md"
  checked: 2026-12-25
  reporter: vendor
  measured_by: NVIDIA and Inferact
  flags: [transcribed]
study: reinforce-zero-moe
name: "REINFORCE Zero: a mixture of experts with Python tools"
model: qwen/qwen3-30b-a3b
note: "One arm, against the model before training. Only the figures at a 16K context can be set against that start."
metrics:
  - {id: macro-pass-1-16k, name: "Macro pass@1 (4 benchmarks, 16K context)", unit: "%", kind: quality}
  - {id: macro-pass-1-32k, name: "Macro pass@1 (4 benchmarks, 32K context)", unit: "%", kind: quality}
  - {id: aime-32k, name: "AIME25/26 mean pass@1 (32K context)", unit: "%", kind: quality}
arms:
  - {id: base-model, name: Base model, note: The model before training., figures: [{metric: macro-pass-1-16k, value: 31.29, step: 0}]}
  - id: reinforce-zero
    name: REINFORCE Zero
    kernels: aligned
    correction: unclipped token IS
    synchronous: false
    figures:
      - {metric: macro-pass-1-16k, value: 71.55, step: 3000}
      - {metric: macro-pass-1-32k, value: 72.64, window: step not stated}
      - {metric: aime-32k, value: 77.66, window: step not stated}
