source:
  title: REINFORCE Zero README
  url: "https://github.com/hijkzzz/REINFORCE-Zero/blob/main/README.md"
  checked: 2026-12-25
  reporter: vendor
  measured_by: NVIDIA and Inferact
  flags: [transcribed]
study: reinforce-zero-1.5b
name: "REINFORCE Zero: reasoning with a 1.5B model"
model: deepseek/deepseek-r1-distill-qwen-1.5b
baseline: sync-tii
note: "Asynchronous training on mathematics, with aligned or standard kernels and several corrections. The authors publish figures, not their curves. TII, trainer–inference invariance, is their name for aligned kernels; IS is importance sampling."
metrics:
  - {id: macro-pass-1, name: "Macro pass@1 (5 benchmarks, 8K budget)", unit: "%", kind: quality}
  - {id: mean-lag, name: Measured mean policy lag, unit: updates}
  - {id: lag-tail-low, name: "Policy lag tail, low end", unit: updates}
  - {id: lag-tail-high, name: "Policy lag tail, high end", unit: updates}
  - {id: training-time, name: "Training-step time, evaluation excluded", unit: h, kind: elapsed}
  - {id: stated-speedup, name: "Training-step throughput against Sync TII, as stated", unit: "×"}
arms:
  - {id: base-model, name: Base model, note: The model before training., figures: [{metric: macro-pass-1, value: 40.29, step: 0}]}
  - {id: sync-tii, name: Sync TII, kernels: aligned, synchronous: true, figures: [{metric: macro-pass-1, value: 48.91, step: 6000}, {metric: training-time, value: 164.77, step: 12000, gpus: 16}]}
  - {id: async-is, name: Async IS, kernels: standard, correction: token IS, synchronous: false, figures: [{metric: macro-pass-1, value: 45.32, step: 6000}]}
  - {id: async-is-seq-gate, name: Async IS + Seq gate, kernels: standard, correction: token IS + sequence gate, synchronous: false, figures: [{metric: macro-pass-1, value: 46.79, step: 6000}]}
  - {id: async-is-token-gate, name: Async IS + Token gate, kernels: standard, correction: token IS + token gate, synchronous: false, figures: [{metric: macro-pass-1, value: 44.59, step: 6000}]}
  - {id: sc-tii, name: SC (TII), kernels: aligned, correction: "score centering, no IS", synchronous: false, figures: [{metric: macro-pass-1, value: 47.5, step: 6000}]}
  - id: reinforce-zero-lag-2
    name: "REINFORCE Zero, lag 2"
    kernels: aligned
    correction: unclipped token IS
    policy_lag: 2
    synchronous: false
    outcome: "Stable through 20,000 updates."
    figures:
      - {metric: macro-pass-1, value: 48.8, step: 6000}
      - {metric: macro-pass-1, value: 51.1, step: 20000}
  - id: reinforce-zero-lag-8
    name: "REINFORCE Zero, lag 8"
    kernels: aligned
    correction: unclipped token IS
    policy_lag: 8
    synchronous: false
    outcome: "Stable through 20,000 updates."
    note: "Lag 8 is the nominal setting; the measured lag was higher."
    figures:
      - {metric: macro-pass-1, value: 48.53, step: 6000}
      - {metric: macro-pass-1, value: 50.93, step: 20000}
      - {metric: mean-lag, value: 10.5, window: whole run, approximate: true}
      - {metric: lag-tail-low, value: 36, window: whole run}
      - {metric: lag-tail-high, value: 38, window: whole run}
  - {id: reinforce-zero, figures: [{metric: training-time, value: 68.55, step: 12000, gpus: 16}, {metric: stated-speedup, value: 2.4, step: 12000, gpus: 16}]}
