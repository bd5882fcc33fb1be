source:
  title: "vLLM blog: Zero Mismatch, Simple Async RL"
  url: "https://github.com/vllm-project/vllm-project.github.io/blob/17b4357ec75cb14b910658290ee22d274b1516e6/_posts/2026-11-06-zero-mismatch-async-rl.md"
  checked: 2026-12-25
  reporter: vendor
  flags: [transcribed]
study: reinforce-zero-lag-64
arms:
  - {id: reinforce-zero-lag-64, figures: [{metric: reward, value: 0.78, step: 5000, approximate: true}]}
