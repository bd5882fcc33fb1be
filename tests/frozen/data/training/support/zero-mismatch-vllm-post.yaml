source:
  title: "vLLM blog: Zero Mismatch, Simple Async RL"
  url: "https://github.com/vllm-project/vllm-project.github.io/blob/17b4357ec75cb14b910658290ee22d274b1516e6/_posts/2026-11-06-zero-mismatch-async-rl.md"
  checked: 2026-12-25
  reporter: vendor
  flags: [transcribed]
support:
  - {technique: Zero mismatch between rollout and trainer, model: moonshotai/kimi-k3.1-pro, hardware: mi355x, note: "According to the vLLM post; the README does not list it"}
