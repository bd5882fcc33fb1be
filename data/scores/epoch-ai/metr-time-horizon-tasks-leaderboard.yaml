# Written by `paretoboard import epoch`, which may rewrite it. Remove this line to keep your edits.
source:
  title: "METR, through Epoch AI (mirror)"
  url: "https://doi.org/10.5281/zenodo.22177190"
  checked: 2026-08-09
  reporter: independent
  measured_by: METR
scores:
  - {model: anthropic/claude-3-opus, benchmark: metr-time-horizon-tasks, value: 37.7459}
  - {model: anthropic/claude-3.5-sonnet-20240620, benchmark: metr-time-horizon-tasks, value: 47.6797}
  - {model: anthropic/claude-3.5-sonnet-20241022, benchmark: metr-time-horizon-tasks, value: 52.701}
  - {model: anthropic/claude-3.7-sonnet, benchmark: metr-time-horizon-tasks, value: 55.8217}
  - {model: anthropic/claude-3.7-sonnet, benchmark: metr-time-horizon-tasks, value: 59.9681, effort: "16K tokens"}
  - {model: anthropic/claude-opus-4, benchmark: metr-time-horizon-tasks, value: 61.5452}
  - {model: anthropic/claude-opus-4, benchmark: metr-time-horizon-tasks, value: 63.9292, effort: "16K tokens"}
  - {model: anthropic/claude-opus-4.1, benchmark: metr-time-horizon-tasks, value: 61.5713}
  - {model: anthropic/claude-opus-4.1, benchmark: metr-time-horizon-tasks, value: 66.8069, effort: "16K tokens"}
  - {model: anthropic/claude-opus-4.5, benchmark: metr-time-horizon-tasks, value: 73.007}
  - {model: anthropic/claude-opus-4.5, benchmark: metr-time-horizon-tasks, value: 74.969, effort: "16K tokens"}
  - {model: anthropic/claude-opus-4.6, benchmark: metr-time-horizon-tasks, value: 78.8644}
  - {model: anthropic/claude-sonnet-4, benchmark: metr-time-horizon-tasks, value: 61.9725, effort: "16K tokens"}
  - {model: anthropic/claude-sonnet-4.5, benchmark: metr-time-horizon-tasks, value: 67.3842, effort: "16K tokens"}
  - {model: deepseek/deepseek-r1, benchmark: metr-time-horizon-tasks, value: 51.9251}
  - {model: deepseek/deepseek-r1-0528, benchmark: metr-time-horizon-tasks, value: 53.7826}
  - {model: deepseek/deepseek-v3, benchmark: metr-time-horizon-tasks, value: 47.3627}
  - {model: deepseek/deepseek-v3-0324, benchmark: metr-time-horizon-tasks, value: 49.5813}
  - {model: google/gemini-2.5-pro-preview-06-05, benchmark: metr-time-horizon-tasks, value: 55.44}
  - {model: google/gemini-3-pro-preview, benchmark: metr-time-horizon-tasks, value: 70.9822}
  - {model: google/gemini-3.1-pro-preview, benchmark: metr-time-horizon-tasks, value: 77.035}
  - {model: moonshotai/kimi-k2-thinking, benchmark: metr-time-horizon-tasks, value: 59.1943}
  - {model: openai/gpt-3.5-turbo-instruct, benchmark: metr-time-horizon-tasks, value: 21.4611}
  - {model: openai/gpt-4-0125-preview, benchmark: metr-time-horizon-tasks, value: 35.1726}
  - {model: openai/gpt-4-0314, benchmark: metr-time-horizon-tasks, value: 36.1067}
  - {model: openai/gpt-4-0613, benchmark: metr-time-horizon-tasks, value: 29.3044}
  - {model: openai/gpt-4-1106-preview, benchmark: metr-time-horizon-tasks, value: 40.4329}
  - {model: openai/gpt-4-turbo, benchmark: metr-time-horizon-tasks, value: 27.1786}
  - {model: openai/gpt-4-turbo, benchmark: metr-time-horizon-tasks, value: 36.7357}
  - {model: openai/gpt-4o-2024-08-06, benchmark: metr-time-horizon-tasks, value: 33.8424}
  - {model: openai/gpt-4o-2024-11-20, benchmark: metr-time-horizon-tasks, value: 40.7636}
  - {model: openai/gpt-5, benchmark: metr-time-horizon-tasks, value: 69.3697, effort: high}
  - {model: openai/gpt-5, benchmark: metr-time-horizon-tasks, value: 69.6053, effort: medium}
  - {model: openai/gpt-5.1-codex-max, benchmark: metr-time-horizon-tasks, value: 71.5789}
  - {model: openai/gpt-5.2, benchmark: metr-time-horizon-tasks, value: 75.2875, effort: high}
  - {model: openai/gpt-5.3-codex, benchmark: metr-time-horizon-tasks, value: 74.5439}
  - {model: openai/gpt-5.4, benchmark: metr-time-horizon-tasks, value: 74.3443}
  - {model: openai/gpt-5.4, benchmark: metr-time-horizon-tasks, value: 74.3443, effort: xhigh}
  - {model: openai/gpt-oss-120b, benchmark: metr-time-horizon-tasks, value: 56.634}
  - {model: openai/gpt2-xl, benchmark: metr-time-horizon-tasks, value: 10.1046}
  - {model: openai/o1, benchmark: metr-time-horizon-tasks, value: 55.932, effort: medium}
  - {model: openai/o1-preview, benchmark: metr-time-horizon-tasks, value: 49.2955}
  - {model: openai/o3, benchmark: metr-time-horizon-tasks, value: 63.6235}
  - {model: openai/o3, benchmark: metr-time-horizon-tasks, value: 65.4376, effort: medium}
  - {model: openai/o4-mini, benchmark: metr-time-horizon-tasks, value: 63.9269, effort: medium}
  - {model: qwen/qwen2-72b-instruct, benchmark: metr-time-horizon-tasks, value: 29.8999}
  - {model: qwen/qwen2.5-72b-instruct, benchmark: metr-time-horizon-tasks, value: 35.7771}
  - {model: x-ai/grok-4, benchmark: metr-time-horizon-tasks, value: 66.5803}
