# Written by `paretoboard import epoch`, which may rewrite it. Remove this line to keep your edits.
source:
  title: Epoch AI (mirror)
  url: "https://doi.org/10.5281/zenodo.22177190"
  checked: 2026-08-09
  reporter: independent
  measured_by: Epoch AI
  licence: CC-BY-4.0
  note: "Errors, costs and agents come from a [copy of May 2026](https://github.com/feruiloba/miri-fellowship-inference-scaling/tree/69eb06927b242637a2f37af51fcbd7f13e338baa/data/eci/benchmark_data) with the same scores."
scores:
  - {model: anthropic/claude-3.5-sonnet-20240620, benchmark: frontiermath-tier-4-v1, value: 0, stderr: 0, date: 2025-07-01}
  - {model: anthropic/claude-3.5-sonnet-20241022, benchmark: frontiermath-tier-4-v1, value: 0, stderr: 0, date: 2025-07-01}
  - {model: anthropic/claude-haiku-4.5, benchmark: frontiermath-tier-4-v1, value: 2.0833, stderr: 2.0833, effort: "32K tokens", date: 2025-10-22}
  - {model: anthropic/claude-opus-4, benchmark: frontiermath-tier-4-v1, value: 0, stderr: 0, date: 2025-07-01}
  - {model: anthropic/claude-opus-4, benchmark: frontiermath-tier-4-v1, value: 4.1667, stderr: 2.9148, effort: "27K tokens", date: 2025-07-01}
  - {model: anthropic/claude-opus-4.1, benchmark: frontiermath-tier-4-v1, value: 4.1667, stderr: 2.9148, effort: "27K tokens", date: 2025-08-05}
  - {model: anthropic/claude-opus-4.5, benchmark: frontiermath-tier-4-v1, value: 4.1667, stderr: 2.9148, date: 2025-11-25}
  - {model: anthropic/claude-opus-4.5, benchmark: frontiermath-tier-4-v1, value: 2.0833, stderr: 2.0833, effort: "16K tokens", date: 2025-11-25}
  - {model: anthropic/claude-opus-4.5, benchmark: frontiermath-tier-4-v1, value: 4.1667, stderr: 2.9148, effort: "32K tokens", date: 2025-11-25}
  - {model: anthropic/claude-opus-4.6, benchmark: frontiermath-tier-4-v1, value: 14.5833, stderr: 5.1481, date: 2026-02-05}
  - {model: anthropic/claude-opus-4.6, benchmark: frontiermath-tier-4-v1, value: 20.8333, stderr: 5.9238, effort: "32K tokens", date: 2026-02-06}
  - {model: anthropic/claude-opus-4.6, benchmark: frontiermath-tier-4-v1, value: 20.8333, stderr: 5.9238, effort: "64K tokens", date: 2026-02-06}
  - {model: anthropic/claude-opus-4.6, benchmark: frontiermath-tier-4-v1, value: 22.9, stderr: 6.1, effort: max, date: 2026-02-12}
  - {model: anthropic/claude-opus-4.7, benchmark: frontiermath-tier-4-v1, value: 22.9167, stderr: 6.1307, effort: xhigh, date: 2026-04-17}
  - {model: anthropic/claude-opus-4.8, benchmark: frontiermath-tier-4-v1, value: 31.25, effort: max}
  - {model: anthropic/claude-sonnet-4, benchmark: frontiermath-tier-4-v1, value: 0, stderr: 0, date: 2025-07-01}
  - {model: anthropic/claude-sonnet-4.5, benchmark: frontiermath-tier-4-v1, value: 2.0833, stderr: 2.0833, date: 2025-09-29}
  - {model: anthropic/claude-sonnet-4.5, benchmark: frontiermath-tier-4-v1, value: 4.1667, stderr: 2.9148, effort: "32K tokens", date: 2025-10-22}
  - {model: anthropic/claude-sonnet-4.6, benchmark: frontiermath-tier-4-v1, value: 8.3, stderr: 4, effort: "16K tokens", date: 2026-02-21}
  - {model: deepseek/deepseek-v3.2, benchmark: frontiermath-tier-4-v1, value: 2.1, stderr: 2.1, conditions: served by fireworks, date: 2025-12-16}
  - {model: google/gemini-2.5-deep-think-2025-08-01, benchmark: frontiermath-tier-4-v1, value: 10.4, stderr: 4.4, conditions: in the web app}
  - {model: google/gemini-2.5-flash, benchmark: frontiermath-tier-4-v1, value: 4.1667, stderr: 2.9148, date: 2025-12-18}
  - {model: google/gemini-2.5-pro, benchmark: frontiermath-tier-4-v1, value: 4.1667, stderr: 2.9148, date: 2025-07-03}
  - {model: google/gemini-2.5-pro-preview-06-05, benchmark: frontiermath-tier-4-v1, value: 2.0833, stderr: 2.0833, date: 2025-07-03}
  - {model: google/gemini-3-flash-preview, benchmark: frontiermath-tier-4-v1, value: 4.1667, stderr: 2.9148, date: 2025-12-17}
  - {model: google/gemini-3-pro-preview, benchmark: frontiermath-tier-4-v1, value: 18.75, stderr: 5.6933, date: 2025-11-21}
  - {model: google/gemini-3.1-pro-preview, benchmark: frontiermath-tier-4-v1, value: 16.7, stderr: 5.4, date: 2026-02-19}
  - {model: google/gemini-3.5-flash, benchmark: frontiermath-tier-4-v1, value: 14.5833, effort: high}
  - {model: meta/muse-spark, benchmark: frontiermath-tier-4-v1, value: 14.6, stderr: 5.1, date: 2026-04-08}
  - {model: moonshotai/kimi-k2-thinking, benchmark: frontiermath-tier-4-v1, value: 0, stderr: 0, date: 2025-12-04}
  - {model: moonshotai/kimi-k2.5, benchmark: frontiermath-tier-4-v1, value: 4.2, stderr: 2.9, conditions: served by fireworks, date: 2026-02-02}
  - {model: moonshotai/kimi-k2.6, benchmark: frontiermath-tier-4-v1, value: 14.58}
  - {model: openai/gpt-4.1, benchmark: frontiermath-tier-4-v1, value: 0, stderr: 0, date: 2025-07-01}
  - {model: openai/gpt-5, benchmark: frontiermath-tier-4-v1, value: 6.25, stderr: 3.5308, effort: medium, date: 2025-08-07}
  - {model: openai/gpt-5, benchmark: frontiermath-tier-4-v1, value: 12.5, stderr: 4.824, effort: high, date: 2025-10-30}
  - {model: openai/gpt-5-mini, benchmark: frontiermath-tier-4-v1, value: 4.1667, stderr: 2.9148, effort: medium, date: 2025-08-07}
  - {model: openai/gpt-5-mini, benchmark: frontiermath-tier-4-v1, value: 6.25, stderr: 3.5308, effort: high, date: 2025-10-30}
  - {model: openai/gpt-5-nano, benchmark: frontiermath-tier-4-v1, value: 2.0833, stderr: 2.0833, effort: medium, date: 2025-08-07}
  - {model: openai/gpt-5-nano, benchmark: frontiermath-tier-4-v1, value: 0, stderr: 0, effort: high, date: 2025-10-30}
  - {model: openai/gpt-5-pro, benchmark: frontiermath-tier-4-v1, value: 14.6, stderr: 5.1, effort: high, date: 2025-10-09}
  - {model: openai/gpt-5.1, benchmark: frontiermath-tier-4-v1, value: 12.5, stderr: 4.824, effort: high, date: 2025-11-13}
  - {model: openai/gpt-5.1, benchmark: frontiermath-tier-4-v1, value: 4.1667, stderr: 2.9148, effort: medium, date: 2025-11-17}
  - {model: openai/gpt-5.2, benchmark: frontiermath-tier-4-v1, value: 18.8, stderr: 5.6, effort: high, date: 2025-12-11}
  - {model: openai/gpt-5.2, benchmark: frontiermath-tier-4-v1, value: 6.25, stderr: 3.5308, effort: low, date: 2025-12-11}
  - {model: openai/gpt-5.2, benchmark: frontiermath-tier-4-v1, value: 16.7, stderr: 5.4, effort: medium, date: 2025-12-11}
  - {model: openai/gpt-5.2, benchmark: frontiermath-tier-4-v1, value: 18.8, stderr: 5.6, effort: xhigh, date: 2025-12-14}
  - {model: openai/gpt-5.2-pro, benchmark: frontiermath-tier-4-v1, value: 31.3, stderr: 6.7, conditions: in the web app, date: 2025-12-24}
  - {model: openai/gpt-5.4, benchmark: frontiermath-tier-4-v1, value: 27.1, stderr: 6.4, effort: xhigh, date: 2026-03-06}
  - {model: openai/gpt-5.4-mini, benchmark: frontiermath-tier-4-v1, value: 2.08, stderr: 2.08, effort: high, date: 2026-04-15}
  - {model: openai/gpt-5.4-nano, benchmark: frontiermath-tier-4-v1, value: 6.25, stderr: 3.53, effort: high, date: 2026-04-15}
  - {model: openai/gpt-5.4-pro, benchmark: frontiermath-tier-4-v1, value: 37.5, stderr: 7, conditions: in the web app, date: 2026-03-06}
  - {model: openai/gpt-5.5, benchmark: frontiermath-tier-4-v1, value: 35.4, stderr: 6.9, effort: xhigh, conditions: pre-release build, date: 2026-04-23}
  - {model: openai/gpt-5.5-pro, benchmark: frontiermath-tier-4-v1, value: 39.6, stderr: 7.1, effort: high, conditions: pre-release build, date: 2026-04-23}
  - {model: openai/gpt-5.5-pro, benchmark: frontiermath-tier-4-v1, value: 39.6, stderr: 7.1, effort: xhigh, conditions: pre-release build, date: 2026-04-23}
  - {model: openai/o3, benchmark: frontiermath-tier-4-v1, value: 2.0833, stderr: 2.0833, effort: high, date: 2025-07-01}
  - {model: openai/o3-mini, benchmark: frontiermath-tier-4-v1, value: 4.1667, stderr: 2.9148, effort: high, date: 2025-07-01}
  - {model: openai/o4-mini, benchmark: frontiermath-tier-4-v1, value: 6.25, stderr: 3.5308, effort: high, date: 2025-07-01}
  - {model: openai/o4-mini, benchmark: frontiermath-tier-4-v1, value: 2.0833, stderr: 2.0833, effort: medium, date: 2025-08-07}
  - {model: qwen/qwen3-235b-a22b-thinking-2507, benchmark: frontiermath-tier-4-v1, value: 0, stderr: 0, date: 2025-12-11}
  - {model: qwen/qwen3.5-flash, benchmark: frontiermath-tier-4-v1, value: 0}
  - {model: qwen/qwen3.5-plus, benchmark: frontiermath-tier-4-v1, value: 2.0833}
  - {model: qwen/qwen3.6-flash, benchmark: frontiermath-tier-4-v1, value: 0}
  - {model: qwen/qwen3.6-max-preview, benchmark: frontiermath-tier-4-v1, value: 4.1667}
  - {model: qwen/qwen3.6-plus, benchmark: frontiermath-tier-4-v1, value: 8.3333}
  - {model: x-ai/grok-3, benchmark: frontiermath-tier-4-v1, value: 0, stderr: 0, date: 2025-07-01}
  - {model: x-ai/grok-4, benchmark: frontiermath-tier-4-v1, value: 2.0833, stderr: 2.0833, date: 2025-08-11}
  - {model: x-ai/grok-4-heavy, benchmark: frontiermath-tier-4-v1, value: 2.08, stderr: 2.1, conditions: in the web app, date: 2025-10-09}
  - {model: zai/glm-4.6, benchmark: frontiermath-tier-4-v1, value: 2.1277, stderr: 2.1277, date: 2025-12-08}
  - {model: zai/glm-4.7, benchmark: frontiermath-tier-4-v1, value: 0, stderr: 0, date: 2026-01-30}
  - {model: zai/glm-5, benchmark: frontiermath-tier-4-v1, value: 2.1, stderr: 2.1, date: 2026-02-19}
  - {model: zai/glm-5.1, benchmark: frontiermath-tier-4-v1, value: 12.5}
