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
  - {model: anthropic/claude-fable-5, benchmark: frontiermath-tier-4-v2, value: 87.8049, effort: max}
  - {model: anthropic/claude-opus-4.1, benchmark: frontiermath-tier-4-v2, value: 2.439, effort: "32K tokens"}
  - {model: anthropic/claude-opus-4.5, benchmark: frontiermath-tier-4-v2, value: 4.878, effort: "32K tokens"}
  - {model: anthropic/claude-opus-4.6, benchmark: frontiermath-tier-4-v2, value: 26.8293, effort: max}
  - {model: anthropic/claude-opus-4.7, benchmark: frontiermath-tier-4-v2, value: 31.7073, effort: max}
  - {model: anthropic/claude-opus-4.8, benchmark: frontiermath-tier-4-v2, value: 56.0976, effort: max}
  - {model: anthropic/claude-opus-5, benchmark: frontiermath-tier-4-v2, value: 73.1707, effort: max}
  - {model: anthropic/claude-sonnet-4.5, benchmark: frontiermath-tier-4-v2, value: 2.439, effort: "32K tokens"}
  - {model: anthropic/claude-sonnet-5, benchmark: frontiermath-tier-4-v2, value: 29.2683, effort: max}
  - {model: deepseek/deepseek-v4-flash-0731, benchmark: frontiermath-tier-4-v2, value: 24.3902, effort: max}
  - {model: deepseek/deepseek-v4-pro, benchmark: frontiermath-tier-4-v2, value: 2.439, effort: max}
  - {model: google/gemini-2.5-pro, benchmark: frontiermath-tier-4-v2, value: 0}
  - {model: google/gemini-3-flash-preview, benchmark: frontiermath-tier-4-v2, value: 17.0732}
  - {model: google/gemini-3.1-pro-preview, benchmark: frontiermath-tier-4-v2, value: 26.8293}
  - {model: google/gemini-3.5-flash, benchmark: frontiermath-tier-4-v2, value: 26.8293, effort: high}
  - {model: google/gemini-3.6-flash, benchmark: frontiermath-tier-4-v2, value: 21.9512, effort: high}
  - {model: moonshotai/kimi-k2.6, benchmark: frontiermath-tier-4-v2, value: 25.641}
  - {model: moonshotai/kimi-k2.7-code, benchmark: frontiermath-tier-4-v2, value: 12.1951}
  - {model: moonshotai/kimi-k3, benchmark: frontiermath-tier-4-v2, value: 39.0244, effort: max}
  - {model: openai/gpt-5, benchmark: frontiermath-tier-4-v2, value: 21.9512, effort: high}
  - {model: openai/gpt-5-mini, benchmark: frontiermath-tier-4-v2, value: 12.1951, effort: high}
  - {model: openai/gpt-5-nano, benchmark: frontiermath-tier-4-v2, value: 2.439, effort: high}
  - {model: openai/gpt-5-pro, benchmark: frontiermath-tier-4-v2, value: 19.5122, effort: high}
  - {model: openai/gpt-5.2, benchmark: frontiermath-tier-4-v2, value: 31.7, effort: xhigh}
  - {model: openai/gpt-5.2-pro, benchmark: frontiermath-tier-4-v2, value: 46, effort: xhigh}
  - {model: openai/gpt-5.4, benchmark: frontiermath-tier-4-v2, value: 49, effort: xhigh}
  - {model: openai/gpt-5.4-mini, benchmark: frontiermath-tier-4-v2, value: 9.7561, effort: xhigh}
  - {model: openai/gpt-5.4-nano, benchmark: frontiermath-tier-4-v2, value: 12.1951, effort: high}
  - {model: openai/gpt-5.4-pro, benchmark: frontiermath-tier-4-v2, value: 58.5366, effort: xhigh}
  - {model: openai/gpt-5.5, benchmark: frontiermath-tier-4-v2, value: 72.5, effort: xhigh}
  - {model: openai/gpt-5.5-pro, benchmark: frontiermath-tier-4-v2, value: 78.0488, effort: xhigh}
  - {model: openai/gpt-5.6-luna, benchmark: frontiermath-tier-4-v2, value: 60.9756, effort: max}
  - {model: openai/gpt-5.6-sol, benchmark: frontiermath-tier-4-v2, value: 82.9268, effort: promax}
  - {model: openai/gpt-5.6-terra, benchmark: frontiermath-tier-4-v2, value: 70.7317, effort: max}
  - {model: openai/o3-mini, benchmark: frontiermath-tier-4-v2, value: 0, effort: high}
  - {model: openai/o4-mini, benchmark: frontiermath-tier-4-v2, value: 4.878, effort: high}
  - {model: qwen/qwen3.7-max, benchmark: frontiermath-tier-4-v2, value: 34.1463}
  - {model: qwen/qwen3.8-max, benchmark: frontiermath-tier-4-v2, value: 46.3415, effort: xhigh}
  - {model: x-ai/grok-4.20-0309-reasoning, benchmark: frontiermath-tier-4-v2, value: 17.0732}
  - {model: x-ai/grok-4.3, benchmark: frontiermath-tier-4-v2, value: 14.6341, effort: high}
  - {model: x-ai/grok-4.5, benchmark: frontiermath-tier-4-v2, value: 24.3902, effort: high}
  - {model: zai/glm-5.2, benchmark: frontiermath-tier-4-v2, value: 29.2683, effort: max}
