source:
  title: zero-mismatch-rl README
  url: "https://github.com/Inferact/zero-mismatch-rl/blob/0565f8c4b58f6cdad98966d4e543998eb5b43557/README.md"
  checked: 2026-12-25
  reporter: vendor
  measured_by: Inferact
  licence: Apache-2.0
  flags: [transcribed]
  note: "The source says GB200 and GB300 without naming the rack, and Kimi K3.1 without \"Pro\"."
support:
  - {technique: Zero mismatch between rollout and trainer, model: deepseek/deepseek-v4-flash, hardware: gb200-nvl72, note: "100 steps on 32 GPUs"}
  - {technique: Zero mismatch between rollout and trainer, model: deepseek/deepseek-v4-flash, hardware: h100}
  - {technique: Zero mismatch between rollout and trainer, model: deepseek/deepseek-v4-flash, hardware: mi355x, note: "36 steps on 32 GPUs"}
  - {technique: Zero mismatch between rollout and trainer, model: deepseek/deepseek-v4.1-flash, hardware: gb200-nvl72, note: "84 steps on 64 GPUs"}
  - {technique: Zero mismatch between rollout and trainer, model: moonshotai/kimi-k3.1-pro, hardware: gb300-nvl72, note: "100 steps on 16 GPUs"}
  - {technique: Zero mismatch between rollout and trainer, model: nvidia/nemotron-3.5-lightning-30b-a3b, hardware: gb200-nvl72, note: On 32 GPUs}
