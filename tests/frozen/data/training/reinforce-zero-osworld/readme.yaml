source:
  title: REINFORCE Zero README
  url: "https://github.com/hijkzzz/REINFORCE-Zero/blob/main/README.md"
  checked: 2026-12-25
  reporter: vendor
  measured_by: NVIDIA and Inferact
  flags: [transcribed]
study: reinforce-zero-osworld
name: "REINFORCE Zero: computer use on OSWorld"
model: nvidia/nemotron-3-nano-omni-30b
baseline: async-is-seq-gate
note: What aligned kernels cost in step time. No score is given for the arm with standard kernels.
metrics:
  - {id: pass-1, name: "OSWorld task-weighted pass@1", unit: "%", kind: quality}
arms:
  - {id: base-model, name: Base model, note: The model before training., figures: [{metric: pass-1, value: 50.97, step: 0}]}
  - {id: reinforce-zero, name: REINFORCE Zero, kernels: aligned, correction: unclipped token IS, synchronous: false, figures: [{metric: pass-1, value: 56.16, step: 428}]}
