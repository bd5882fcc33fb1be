source:
  title: "vLLM blog: Zero Mismatch, Simple Async RL"
  url: "https://github.com/vllm-project/vllm-project.github.io/blob/17b4357ec75cb14b910658290ee22d274b1516e6/_posts/2026-11-06-zero-mismatch-async-rl.md"
  checked: 2026-12-25
  reporter: vendor
  flags: [transcribed]
study: reinforce-zero-1.5b
metrics:
  - {id: kl-ratio, name: Rise in median rollout-to-learner KL, unit: "×"}
  - {id: aime24, name: "Online AIME24 pass@1", unit: "%", kind: quality}
  - {id: d3, name: "Spread of importance weights (D3), peak over median", unit: "×"}
  - {id: gradient-norm, name: Largest gradient norm before clipping}
  - {id: rejected, name: Sequences rejected, unit: "%", kind: rejected}
arms:
  - id: async-is
    figures:
      - {metric: kl-ratio, value: 83.33, window: "last 1,000 updates over first 1,000"}
      - {metric: aime24, value: 34.27, window: before the fall (step not stated)}
      - {metric: aime24, value: 13.96, window: after the fall (step not stated)}
      - {metric: d3, value: 442.54, window: whole run}
      - {metric: gradient-norm, value: 38.27, window: whole run}
  - id: reinforce-zero
    name: "REINFORCE Zero, lag not stated"
    kernels: aligned
    correction: unclipped token IS
    synchronous: false
    note: The source does not say from which of the two lags these figures come.
    figures:
      - {metric: d3, value: 1.5, window: whole run}
      - {metric: gradient-norm, value: 0.0555, window: whole run}
      - {metric: rejected, value: 0, window: whole run}
  - {id: async-is-seq-gate, outcome: "Stabilized by its gate, which rejected 24.48% of sequences in the last 1,000 updates.", figures: [{metric: rejected, value: 24.48, window: "last 1,000 updates"}]}
