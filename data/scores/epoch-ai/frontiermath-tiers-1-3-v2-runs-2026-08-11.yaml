# Written by `paretoboard import epoch`, which may rewrite it. Remove this line to keep your edits.
source:
  title: Epoch AI (mirror)
  url: "https://github.com/timfduffy/teci/tree/afefc156d7fa39c4ddfc1d40d76a80b509a94a29/data/raw"
  checked: 2026-08-11
  reporter: independent
  measured_by: Epoch AI
  licence: CC-BY-4.0
  note: "This copy holds only each model's best run."
scores:
  - {model: anthropic/claude-fable-5, benchmark: frontiermath-tiers-1-3-v2, value: 87.0175, effort: max}
  - {model: anthropic/claude-opus-4.1, benchmark: frontiermath-tiers-1-3-v2, value: 12.6316, effort: "32K tokens"}
  - {model: anthropic/claude-opus-4.5, benchmark: frontiermath-tiers-1-3-v2, value: 34.386, effort: "32K tokens"}
  - {model: anthropic/claude-opus-4.6, benchmark: frontiermath-tiers-1-3-v2, value: 65.9649, effort: max}
  - {model: anthropic/claude-opus-4.7, benchmark: frontiermath-tiers-1-3-v2, value: 70.1754, effort: max}
  - {model: anthropic/claude-opus-4.8, benchmark: frontiermath-tiers-1-3-v2, value: 80, effort: max}
  - {model: anthropic/claude-opus-5, benchmark: frontiermath-tiers-1-3-v2, value: 85.614, effort: max}
  - {model: anthropic/claude-sonnet-4.5, benchmark: frontiermath-tiers-1-3-v2, value: 23.8596, effort: "32K tokens"}
  - {model: anthropic/claude-sonnet-5, benchmark: frontiermath-tiers-1-3-v2, value: 65.614, effort: max}
  - {model: deepseek/deepseek-v4-flash-0731, benchmark: frontiermath-tiers-1-3-v2, value: 57.5439, effort: max}
  - {model: deepseek/deepseek-v4-pro, benchmark: frontiermath-tiers-1-3-v2, value: 45.2632, effort: max}
  - {model: google/gemini-2.5-pro, benchmark: frontiermath-tiers-1-3-v2, value: 24.5614}
  - {model: google/gemini-3-flash-preview, benchmark: frontiermath-tiers-1-3-v2, value: 51.2281}
  - {model: google/gemini-3.1-pro-preview, benchmark: frontiermath-tiers-1-3-v2, value: 59.6491}
  - {model: google/gemini-3.5-flash, benchmark: frontiermath-tiers-1-3-v2, value: 62.807, effort: high}
  - {model: google/gemini-3.6-flash, benchmark: frontiermath-tiers-1-3-v2, value: 58.9474, effort: high}
  - {model: moonshotai/kimi-k2.6, benchmark: frontiermath-tiers-1-3-v2, value: 57.193}
  - {model: moonshotai/kimi-k2.7-code, benchmark: frontiermath-tiers-1-3-v2, value: 54.0351}
  - {model: moonshotai/kimi-k3, benchmark: frontiermath-tiers-1-3-v2, value: 72.1831, effort: max}
  - {model: openai/gpt-5, benchmark: frontiermath-tiers-1-3-v2, value: 55.4386, effort: high}
  - {model: openai/gpt-5-mini, benchmark: frontiermath-tiers-1-3-v2, value: 46.6667, effort: high}
  - {model: openai/gpt-5-nano, benchmark: frontiermath-tiers-1-3-v2, value: 20, effort: high}
  - {model: openai/gpt-5-pro, benchmark: frontiermath-tiers-1-3-v2, value: 55.7895, effort: high}
  - {model: openai/gpt-5.2, benchmark: frontiermath-tiers-1-3-v2, value: 67.4, effort: xhigh}
  - {model: openai/gpt-5.2-pro, benchmark: frontiermath-tiers-1-3-v2, value: 74, effort: xhigh}
  - {model: openai/gpt-5.4, benchmark: frontiermath-tiers-1-3-v2, value: 78.5965, effort: xhigh}
  - {model: openai/gpt-5.4-mini, benchmark: frontiermath-tiers-1-3-v2, value: 51.2281, effort: xhigh}
  - {model: openai/gpt-5.4-nano, benchmark: frontiermath-tiers-1-3-v2, value: 44.9123, effort: high}
  - {model: openai/gpt-5.4-pro, benchmark: frontiermath-tiers-1-3-v2, value: 82.4561, effort: xhigh}
  - {model: openai/gpt-5.5, benchmark: frontiermath-tiers-1-3-v2, value: 85.2632, effort: xhigh}
  - {model: openai/gpt-5.5-pro, benchmark: frontiermath-tiers-1-3-v2, value: 87.7193, effort: xhigh}
  - {model: openai/gpt-5.6-luna, benchmark: frontiermath-tiers-1-3-v2, value: 82.1053, effort: max}
  - {model: openai/gpt-5.6-sol, benchmark: frontiermath-tiers-1-3-v2, value: 89.1228, effort: max}
  - {model: openai/gpt-5.6-terra, benchmark: frontiermath-tiers-1-3-v2, value: 85.9649, effort: max}
  - {model: openai/o3-mini, benchmark: frontiermath-tiers-1-3-v2, value: 18.5965, effort: high}
  - {model: openai/o4-mini, benchmark: frontiermath-tiers-1-3-v2, value: 36.1404, effort: high}
  - {model: qwen/qwen3.7-max, benchmark: frontiermath-tiers-1-3-v2, value: 64.5614}
  - {model: qwen/qwen3.8-max, benchmark: frontiermath-tiers-1-3-v2, value: 74.7368, effort: xhigh}
  - {model: x-ai/grok-4.20-0309-reasoning, benchmark: frontiermath-tiers-1-3-v2, value: 44.9123}
  - {model: x-ai/grok-4.3, benchmark: frontiermath-tiers-1-3-v2, value: 42.807, effort: high}
  - {model: x-ai/grok-4.5, benchmark: frontiermath-tiers-1-3-v2, value: 57.193, effort: high}
  - {model: zai/glm-5.2, benchmark: frontiermath-tiers-1-3-v2, value: 59.2058, effort: max}
