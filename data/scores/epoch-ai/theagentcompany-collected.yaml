# Written by `paretoboard import epoch`, which may rewrite it. Remove this line to keep your edits.
source:
  title: Epoch AI (mirror)
  url: "https://doi.org/10.5281/zenodo.22177190"
  checked: 2026-08-09
  reporter: secondary
  note: Collected by Epoch AI from other leaderboards and reports.
scores:
  - {model: amazon/nova-pro, benchmark: theagentcompany, value: 1.7}
  - {model: anthropic/claude-3.5-sonnet-20241022, benchmark: theagentcompany, value: 24}
  - {model: anthropic/claude-3.7-sonnet, benchmark: theagentcompany, value: 26.3}
  - {model: anthropic/claude-3.7-sonnet, benchmark: theagentcompany, value: 30.9}
  - {model: anthropic/claude-sonnet-4, benchmark: theagentcompany, value: 33.1}
  - {model: deepseek/deepseek-v3.2-exp, benchmark: theagentcompany, value: 42.9}
  - {model: google/gemini-1.5-pro-002, benchmark: theagentcompany, value: 3.4}
  - {model: google/gemini-2.0-flash, benchmark: theagentcompany, value: 11.4}
  - {model: google/gemini-2.5-flash-preview-09-2025, benchmark: theagentcompany, value: 41.1}
  - {model: google/gemini-2.5-pro-preview-05-06, benchmark: theagentcompany, value: 30.3}
  - {model: meta/llama-3.1-405b-instruct, benchmark: theagentcompany, value: 7.4}
  - {model: meta/llama-3.1-70b-instruct, benchmark: theagentcompany, value: 1.7}
  - {model: meta/llama-3.1-70b-instruct, benchmark: theagentcompany, value: 6.9}
  - {model: openai/gpt-4o-2024-11-20, benchmark: theagentcompany, value: 8.6}
  - {model: qwen/qwen2-72b-instruct, benchmark: theagentcompany, value: 1.1}
  - {model: qwen/qwen2.5-72b-instruct, benchmark: theagentcompany, value: 5.7}
