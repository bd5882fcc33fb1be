source:
  title: "zero-mismatch-rl: Nemotron 100-step report"
  url: "https://github.com/Inferact/zero-mismatch-rl/blob/a00a760a77e15310b6c23fa94ead786aebb1c16f/cases/nemotron/reports/bi0-vs-bi1-100step.md"
  checked: 2026-12-25
  reporter: vendor
  measured_by: Inferact
  licence: Apache-2.0
  flags: [transcribed]
study: zero-mismatch-nemotron-100-steps
name: "Zero mismatch: Nemotron, 100 steps on one seed"
model: nvidia/nemotron-3.5-lightning-30b-a3b
baseline: bi-off-qat
note: "One seed for each arm, and figures from before fixes that the authors later made. The aligned and the QAT arm also differ in training backend, so step time is not the cost of kernels alone. BI stands for batch-invariant kernels. QAT is quantization-aware training."
metrics:
  - {id: aime-2024, name: AIME 2024 validation accuracy, unit: fraction, kind: quality}
  - {id: probability-difference, name: "Mean difference in probability, trainer against rollout"}
  - {id: score, name: Training score, kind: quality}
  - {id: step-time, name: Mean step time, unit: s, kind: step_time}
  - {id: collapse, name: "Collapse, as stated", kind: collapse_step}
arms:
  - id: bi-on
    name: BI on
    kernels: aligned
    seed: 42
    figures:
      - {metric: probability-difference, value: 0, window: whole run}
      - {metric: score, value: -0.03, window: first 10 steps}
      - {metric: score, value: 0.536, window: "steps 91–100"}
      - {metric: step-time, value: 530, window: whole run}
    curves:
      - metric: aime-2024
        note: "30 problems, each decoded greedily 32 times. With aligned kernels the 32 answers are identical, so the authors say that only the trends compare, not the points."
        points:
          - [10, 0.7]
          - [20, 0.7]
          - [30, 0.767]
          - [40, 0.767]
          - [50, 0.7]
          - [60, 0.767]
          - [70, 0.667]
          - [80, 0.667]
          - [90, 0.8]
          - [100, 0.7]
  - id: bi-off-qat
    name: "BI off, QAT"
    kernels: standard
    correction: routing replay
    seed: 42
    figures:
      - {metric: probability-difference, value: 0.0103, window: whole run}
      - {metric: score, value: 0.009, window: first 10 steps}
      - {metric: score, value: 0.668, window: "steps 91–100"}
      - {metric: step-time, value: 601, window: whole run}
    curves:
      - metric: aime-2024
        note: "30 problems, each decoded greedily 32 times. With aligned kernels the 32 answers are identical, so the authors say that only the trends compare, not the points."
        points:
          - [10, 0.644]
          - [20, 0.681]
          - [30, 0.768]
          - [40, 0.764]
          - [50, 0.756]
          - [60, 0.743]
          - [70, 0.766]
          - [80, 0.752]
          - [90, 0.791]
          - [100, 0.765]
  - id: bi-off-bf16
    name: "BI off, BF16"
    kernels: standard
    correction: none
    seed: 42
    figures:
      - {metric: probability-difference, value: 0.0228, window: whole run}
      - {metric: collapse, value: 41, window: whole run, approximate: true}
