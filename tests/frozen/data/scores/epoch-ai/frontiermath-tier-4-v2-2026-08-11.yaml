source:
  title: "Epoch AI (mirror)"
  url: "https://github.com/timfduffy/teci/blob/afefc156d7fa39c4ddfc1d40d76a80b509a94a29/data/raw/eci_benchmarks.csv"
  checked: 2026-12-25
  reporter: independent
  measured_by: Epoch AI
  licence: CC-BY-4.0
scores:
  - {model: openai/gpt-5.6-sol, benchmark: frontiermath-tier-4-v2, value: 82.93, conditions: best of listed settings, date: 2026-08-11}
  - {model: openai/gpt-5.6-terra, benchmark: frontiermath-tier-4-v2, value: 70.73, conditions: best of listed settings, date: 2026-08-11}
  - {model: openai/gpt-5.6-luna, benchmark: frontiermath-tier-4-v2, value: 60.98, conditions: best of listed settings, date: 2026-08-11}
  - {model: openai/gpt-5.5, benchmark: frontiermath-tier-4-v2, value: 72.5, conditions: best of listed settings, date: 2026-08-11}
  - {model: openai/gpt-5, benchmark: frontiermath-tier-4-v2, value: 21.95, conditions: best of listed settings, date: 2026-08-11}
  - {model: anthropic/claude-fable-5, benchmark: frontiermath-tier-4-v2, value: 87.8, conditions: best of listed settings, date: 2026-08-11}
  - {model: anthropic/claude-opus-4.8, benchmark: frontiermath-tier-4-v2, value: 56.1, conditions: best of listed settings, date: 2026-08-11}
  - {model: anthropic/claude-sonnet-5, benchmark: frontiermath-tier-4-v2, value: 29.27, conditions: best of listed settings, date: 2026-08-11}
  - {model: google/gemini-3.1-pro-preview, benchmark: frontiermath-tier-4-v2, value: 26.83, conditions: best of listed settings, date: 2026-08-11}
  - {model: x-ai/grok-4.5, benchmark: frontiermath-tier-4-v2, value: 24.39, conditions: best of listed settings, date: 2026-08-11}
  - {model: deepseek/deepseek-v4-pro, benchmark: frontiermath-tier-4-v2, value: 2.44, conditions: best of listed settings, date: 2026-08-11}
  - {model: moonshotai/kimi-k2.6, benchmark: frontiermath-tier-4-v2, value: 25.64, conditions: best of listed settings, date: 2026-08-11}
  - {model: zai/glm-5.2, benchmark: frontiermath-tier-4-v2, value: 29.27, conditions: best of listed settings, date: 2026-08-11}
  - {model: openai/gpt-5.6-sol, benchmark: frontiermath-tiers-1-3-v2, value: 89.12, conditions: best of listed settings, date: 2026-08-11}
  - {model: openai/gpt-5.5, benchmark: frontiermath-tiers-1-3-v2, value: 85.26, conditions: best of listed settings, date: 2026-08-11}
  - {model: openai/gpt-5, benchmark: frontiermath-tiers-1-3-v2, value: 55.44, conditions: best of listed settings, date: 2026-08-11}
  - {model: anthropic/claude-fable-5, benchmark: frontiermath-tiers-1-3-v2, value: 87.02, conditions: best of listed settings, date: 2026-08-11}
  - {model: anthropic/claude-opus-4.8, benchmark: frontiermath-tiers-1-3-v2, value: 80, conditions: best of listed settings, date: 2026-08-11}
  - {model: anthropic/claude-sonnet-5, benchmark: frontiermath-tiers-1-3-v2, value: 65.61, conditions: best of listed settings, date: 2026-08-11}
  - {model: google/gemini-3.1-pro-preview, benchmark: frontiermath-tiers-1-3-v2, value: 59.65, conditions: best of listed settings, date: 2026-08-11}
  - {model: x-ai/grok-4.5, benchmark: frontiermath-tiers-1-3-v2, value: 57.19, conditions: best of listed settings, date: 2026-08-11}
  - {model: deepseek/deepseek-v4-pro, benchmark: frontiermath-tiers-1-3-v2, value: 45.26, conditions: best of listed settings, date: 2026-08-11}
  - {model: moonshotai/kimi-k2.6, benchmark: frontiermath-tiers-1-3-v2, value: 57.19, conditions: best of listed settings, date: 2026-08-11}
  - {model: zai/glm-5.2, benchmark: frontiermath-tiers-1-3-v2, value: 59.21, conditions: best of listed settings, date: 2026-08-11}
  - {model: deepseek/deepseek-v4-pro, benchmark: swe-bench-verified, value: 77.64, conditions: best of listed settings, date: 2026-08-11}
  - {model: moonshotai/kimi-k2.6, benchmark: swe-bench-verified, value: 76.65, conditions: best of listed settings, date: 2026-08-11}
  - {model: zai/glm-5.2, benchmark: swe-bench-verified, value: 78.7, conditions: best of listed settings, date: 2026-08-11}
