source:
  title: REINFORCE Zero README
  url: "https://github.com/hijkzzz/REINFORCE-Zero/blob/main/README.md"
  checked: 2026-12-25
  reporter: vendor
  measured_by: NVIDIA and Inferact
  flags: [transcribed]
study: reinforce-zero-lag-64
name: "REINFORCE Zero: lag 64 with Python tools"
model: qwen/qwen3-4b
note: "One arm at a high policy lag, with no other arm to compare it with. The README reports 6,000 updates and the vLLM post 5,000."
metrics:
  - {id: reward, name: Mean training reward, kind: quality}
arms:
  - id: reinforce-zero-lag-64
    name: "REINFORCE Zero, lag 64"
    kernels: aligned
    correction: unclipped token IS
    policy_lag: 64
    synchronous: false
    outcome: "Kept learning for 6,000 updates."
    figures:
      - {metric: reward, value: 0.287, window: first 100 updates}
      - {metric: reward, value: 0.782, step: 6000, window: last 100 updates}
