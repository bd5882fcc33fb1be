# Written by `paretoboard import epoch`, which may rewrite it. Remove this line to keep your edits.
source:
  title: "Terminal-Bench leaderboard, through Epoch AI (mirror)"
  url: "https://doi.org/10.5281/zenodo.22177190"
  checked: 2026-08-09
  reporter: independent
  measured_by: Terminal-Bench leaderboard
  note: "Errors, costs and agents come from a [copy of May 2026](https://github.com/feruiloba/miri-fellowship-inference-scaling/tree/69eb06927b242637a2f37af51fcbd7f13e338baa/data/eci/benchmark_data) with the same scores."
scores:
  - {model: anthropic/claude-haiku-4.5, benchmark: terminal-bench-2.0, value: 28.3, stderr: 2.9, harness: Terminus 2, date: 2025-10-31}
  - {model: anthropic/claude-haiku-4.5, benchmark: terminal-bench-2.0, value: 13.9, stderr: 2.7, harness: OpenHands, date: 2025-11-02}
  - {model: anthropic/claude-haiku-4.5, benchmark: terminal-bench-2.0, value: 29.8, stderr: 2.5, harness: Mini-SWE-Agent, date: 2025-11-03}
  - {model: anthropic/claude-haiku-4.5, benchmark: terminal-bench-2.0, value: 27.5, stderr: 2.8, harness: Claude Code, date: 2025-11-04}
  - {model: anthropic/claude-opus-4.1, benchmark: terminal-bench-2.0, value: 38, stderr: 2.6, harness: Terminus 2, date: 2025-10-31}
  - {model: anthropic/claude-opus-4.1, benchmark: terminal-bench-2.0, value: 36.9, stderr: 2.7, harness: OpenHands, date: 2025-11-02}
  - {model: anthropic/claude-opus-4.1, benchmark: terminal-bench-2.0, value: 35.1, stderr: 2.5, harness: Mini-SWE-Agent, date: 2025-11-03}
  - {model: anthropic/claude-opus-4.1, benchmark: terminal-bench-2.0, value: 34.8, stderr: 2.9, harness: Claude Code, date: 2025-11-04}
  - {model: anthropic/claude-opus-4.5, benchmark: terminal-bench-2.0, value: 63.1, stderr: 2.7, harness: Droid, date: 2025-12-11}
  - {model: anthropic/claude-opus-4.5, benchmark: terminal-bench-2.0, value: 59.1, stderr: 2.4, effort: "128K tokens", harness: Letta Code, date: 2025-12-17}
  - {model: anthropic/claude-opus-4.6, benchmark: terminal-bench-2.0, value: 69.9, stderr: 2.5, harness: Droid, date: 2026-02-05}
  - {model: anthropic/claude-sonnet-4.5, benchmark: terminal-bench-2.0, value: 42.8, stderr: 2.8, harness: Terminus 2, date: 2025-10-31}
  - {model: anthropic/claude-sonnet-4.5, benchmark: terminal-bench-2.0, value: 42.6, stderr: 2.8, harness: OpenHands, date: 2025-11-02}
  - {model: anthropic/claude-sonnet-4.5, benchmark: terminal-bench-2.0, value: 42.5, stderr: 2.8, harness: Mini-SWE-Agent, date: 2025-11-03}
  - {model: anthropic/claude-sonnet-4.5, benchmark: terminal-bench-2.0, value: 40.1, stderr: 2.9, harness: Claude Code, date: 2025-11-04}
  - {model: google/gemini-2.5-flash-preview-09-2025, benchmark: terminal-bench-2.0, value: 16.9, stderr: 2.4, harness: Terminus 2, date: 2025-10-31}
  - {model: google/gemini-2.5-flash-preview-09-2025, benchmark: terminal-bench-2.0, value: 16.4, stderr: 2.4, harness: OpenHands, date: 2025-11-02}
  - {model: google/gemini-2.5-flash-preview-09-2025, benchmark: terminal-bench-2.0, value: 17.1, stderr: 2.5, harness: Mini-SWE-Agent, date: 2025-11-03}
  - {model: google/gemini-2.5-flash-preview-09-2025, benchmark: terminal-bench-2.0, value: 15.4, stderr: 2.3, harness: Gemini CLI, date: 2025-11-04}
  - {model: google/gemini-2.5-pro, benchmark: terminal-bench-2.0, value: 32.6, stderr: 3, harness: Terminus 2, date: 2025-10-31}
  - {model: google/gemini-2.5-pro, benchmark: terminal-bench-2.0, value: 16.4, stderr: 2.8, harness: OpenHands, date: 2025-11-02}
  - {model: google/gemini-2.5-pro, benchmark: terminal-bench-2.0, value: 26.1, stderr: 2.5, harness: Mini-SWE-Agent, date: 2025-11-03}
  - {model: google/gemini-2.5-pro, benchmark: terminal-bench-2.0, value: 19.6, stderr: 2.9, harness: Gemini CLI, date: 2025-11-04}
  - {model: google/gemini-3-flash-preview, benchmark: terminal-bench-2.0, value: 51, stderr: 3, harness: Gemini CLI, date: 2025-12-23}
  - {model: google/gemini-3-flash-preview, benchmark: terminal-bench-2.0, value: 64.3, stderr: 2.8, harness: Junie CLI, date: 2025-12-23}
  - {model: google/gemini-3-pro-preview, benchmark: terminal-bench-2.0, value: 54.2, stderr: 2.4, harness: Terminus 2, date: 2025-11-18}
  - {model: google/gemini-3-pro-preview, benchmark: terminal-bench-2.0, value: 61.8, stderr: 2.8, harness: II-Agent, date: 2025-12-23}
  - {model: google/gemini-3-pro-preview, benchmark: terminal-bench-2.0, value: 61.1, stderr: 2.8, harness: Droid, date: 2025-12-24}
  - {model: google/gemini-3.1-pro-preview, benchmark: terminal-bench-2.0, value: 78.4, stderr: 1.8, harness: Forge Code, date: 2026-03-02}
  - {model: moonshotai/kimi-k2, benchmark: terminal-bench-2.0, value: 27.8, stderr: 2.5, harness: Terminus 2, date: 2025-11-01}
  - {model: moonshotai/kimi-k2, benchmark: terminal-bench-2.0, value: 26.7, stderr: 2.7, harness: OpenHands, date: 2025-11-02}
  - {model: moonshotai/kimi-k2-thinking, benchmark: terminal-bench-2.0, value: 35.7, stderr: 2.8, harness: Terminus 2, date: 2025-11-11}
  - {model: openai/gpt-5, benchmark: terminal-bench-2.0, value: 35.2, stderr: 3.1, effort: medium, harness: Terminus 2, date: 2025-10-31}
  - {model: openai/gpt-5, benchmark: terminal-bench-2.0, value: 43.8, stderr: 3, effort: medium, harness: OpenHands, date: 2025-11-02}
  - {model: openai/gpt-5, benchmark: terminal-bench-2.0, value: 33.9, stderr: 2.9, effort: medium, harness: Mini-SWE-Agent, date: 2025-11-03}
  - {model: openai/gpt-5, benchmark: terminal-bench-2.0, value: 49.6, stderr: 2.9, effort: medium, harness: Codex CLI, date: 2025-11-04}
  - {model: openai/gpt-5-codex, benchmark: terminal-bench-2.0, value: 43.4, stderr: 2.9, harness: Terminus 2, date: 2025-10-31}
  - {model: openai/gpt-5-codex, benchmark: terminal-bench-2.0, value: 41.3, stderr: 2.8, harness: Mini-SWE-Agent, date: 2025-11-03}
  - {model: openai/gpt-5-codex, benchmark: terminal-bench-2.0, value: 44.3, stderr: 2.7, harness: Codex CLI, date: 2025-11-04}
  - {model: openai/gpt-5-mini, benchmark: terminal-bench-2.0, value: 24, stderr: 2.5, effort: medium, harness: Terminus 2, date: 2025-10-31}
  - {model: openai/gpt-5-mini, benchmark: terminal-bench-2.0, value: 29.2, stderr: 2.8, effort: medium, harness: OpenHands, date: 2025-11-02}
  - {model: openai/gpt-5-mini, benchmark: terminal-bench-2.0, value: 22.2, stderr: 2.6, effort: medium, harness: Mini-SWE-Agent, date: 2025-11-03}
  - {model: openai/gpt-5-mini, benchmark: terminal-bench-2.0, value: 31.9, stderr: 3, effort: medium, harness: Codex CLI, date: 2025-11-04}
  - {model: openai/gpt-5-nano, benchmark: terminal-bench-2.0, value: 7.9, stderr: 1.9, effort: medium, harness: Terminus 2, date: 2025-10-31}
  - {model: openai/gpt-5-nano, benchmark: terminal-bench-2.0, value: 9.9, stderr: 2.1, effort: medium, harness: OpenHands, date: 2025-11-02}
  - {model: openai/gpt-5-nano, benchmark: terminal-bench-2.0, value: 7, stderr: 1.9, effort: medium, harness: Mini-SWE-Agent, date: 2025-11-03}
  - {model: openai/gpt-5-nano, benchmark: terminal-bench-2.0, value: 11.5, stderr: 2.3, effort: medium, harness: Codex CLI, date: 2025-11-04}
  - {model: openai/gpt-5.1, benchmark: terminal-bench-2.0, value: 47.6, stderr: 2.8, effort: medium, harness: Terminus 2, date: 2025-11-16}
  - {model: openai/gpt-5.1-codex, benchmark: terminal-bench-2.0, value: 57.8, stderr: 2.9, harness: Codex CLI, date: 2025-11-16}
  - {model: openai/gpt-5.1-codex, benchmark: terminal-bench-2.0, value: 36.9, stderr: 3.2, harness: Terminus 2, date: 2025-11-17}
  - {model: openai/gpt-5.1-codex, benchmark: terminal-bench-2.0, value: 53.5, stderr: 2.8, harness: Letta Code, date: 2025-12-17}
  - {model: openai/gpt-5.1-codex-max, benchmark: terminal-bench-2.0, value: 60.4, stderr: 2.7, harness: Codex CLI, date: 2025-11-24}
  - {model: openai/gpt-5.1-codex-mini, benchmark: terminal-bench-2.0, value: 43.1, stderr: 3, harness: Codex CLI, date: 2025-11-17}
  - {model: openai/gpt-5.2, benchmark: terminal-bench-2.0, value: 62.9, stderr: 3, effort: medium, harness: Codex CLI, date: 2025-12-18}
  - {model: openai/gpt-5.2, benchmark: terminal-bench-2.0, value: 64.9, stderr: 2.8, effort: medium, harness: Droid, date: 2025-12-24}
  - {model: openai/gpt-5.3-codex, benchmark: terminal-bench-2.0, value: 75.1, stderr: 2.4, harness: Simple Codex, date: 2026-02-06}
  - {model: openai/gpt-5.3-codex, benchmark: terminal-bench-2.0, value: 77.3, stderr: 2.2, harness: Droid, date: 2026-02-24}
  - {model: openai/gpt-oss-120b, benchmark: terminal-bench-2.0, value: 18.7, stderr: 2.7, harness: Terminus 2, date: 2025-11-01}
  - {model: openai/gpt-oss-120b, benchmark: terminal-bench-2.0, value: 14.2, stderr: 2.3, harness: Mini-SWE-Agent, date: 2025-11-03}
  - {model: openai/gpt-oss-20b, benchmark: terminal-bench-2.0, value: 3.1, stderr: 1.5, harness: Terminus 2, date: 2025-11-01}
  - {model: openai/gpt-oss-20b, benchmark: terminal-bench-2.0, value: 3.4, stderr: 1.4, harness: Mini-SWE-Agent, date: 2025-11-03}
  - {model: qwen/qwen3-coder-480b-a35b-instruct, benchmark: terminal-bench-2.0, value: 23.9, stderr: 2.8, harness: Terminus 2, date: 2025-11-01}
  - {model: qwen/qwen3-coder-480b-a35b-instruct, benchmark: terminal-bench-2.0, value: 25.4, stderr: 2.6, harness: OpenHands, date: 2025-11-02}
  - {model: x-ai/grok-4, benchmark: terminal-bench-2.0, value: 23.1, stderr: 2.9, harness: Terminus 2, date: 2025-10-31}
  - {model: x-ai/grok-4, benchmark: terminal-bench-2.0, value: 27.2, stderr: 3.1, harness: OpenHands, date: 2025-11-02}
  - {model: x-ai/grok-4, benchmark: terminal-bench-2.0, value: 25.4, stderr: 2.9, harness: Mini-SWE-Agent, date: 2025-11-03}
  - {model: x-ai/grok-code-fast-1, benchmark: terminal-bench-2.0, value: 14.2, stderr: 2.5, harness: Terminus 2, date: 2025-10-31}
  - {model: x-ai/grok-code-fast-1, benchmark: terminal-bench-2.0, value: 25.8, stderr: 2.6, harness: Mini-SWE-Agent, date: 2025-11-03}
  - {model: zai/glm-4.6, benchmark: terminal-bench-2.0, value: 24.5, stderr: 2.4, harness: Terminus 2, date: 2025-11-01}
