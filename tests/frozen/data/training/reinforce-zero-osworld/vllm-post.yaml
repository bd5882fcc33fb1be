source:
  title: "vLLM blog: Zero Mismatch, Simple Async RL"
  url: "https://github.com/vllm-project/vllm-project.github.io/blob/17b4357ec75cb14b910658290ee22d274b1516e6/_posts/2026-11-06-zero-mismatch-async-rl.md"
  checked: 2026-12-25
  reporter: vendor
  flags: [transcribed]
study: reinforce-zero-osworld
metrics:
  - {id: step-time, name: Mean step time, unit: s, kind: step_time}
  - {id: step-overhead, name: Step time overhead against standard kernels, unit: "%"}
arms:
  - {id: reinforce-zero, figures: [{metric: step-time, value: 944.25, window: whole run}, {metric: step-overhead, value: 6.8, window: whole run}]}
  - {id: async-is-seq-gate, name: Async IS + Seq gate, kernels: standard, correction: token IS + sequence gate, synchronous: false, figures: [{metric: step-time, value: 884.17, window: whole run}]}
