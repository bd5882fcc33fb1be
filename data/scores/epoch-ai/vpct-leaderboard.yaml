# Written by `paretoboard import epoch`, which may rewrite it. Remove this line to keep your edits.
source:
  title: "VPCT leaderboard, through Epoch AI (mirror)"
  url: "https://doi.org/10.5281/zenodo.22177190"
  checked: 2026-08-09
  reporter: independent
  measured_by: VPCT leaderboard
scores:
  - {model: anthropic/claude-3.5-sonnet-20240620, benchmark: vpct, value: 33}
  - {model: anthropic/claude-3.5-sonnet-20241022, benchmark: vpct, value: 33}
  - {model: anthropic/claude-3.7-sonnet, benchmark: vpct, value: 39}
  - {model: anthropic/claude-3.7-sonnet, benchmark: vpct, value: 35, effort: "64K tokens"}
  - {model: anthropic/claude-opus-4, benchmark: vpct, value: 33}
  - {model: anthropic/claude-opus-4, benchmark: vpct, value: 38, effort: "16K tokens"}
  - {model: anthropic/claude-opus-4.1, benchmark: vpct, value: 35}
  - {model: anthropic/claude-opus-4.1, benchmark: vpct, value: 33, effort: "16K tokens"}
  - {model: anthropic/claude-opus-4.5, benchmark: vpct, value: 40, effort: "32K tokens"}
  - {model: anthropic/claude-sonnet-4, benchmark: vpct, value: 30}
  - {model: anthropic/claude-sonnet-4, benchmark: vpct, value: 34, effort: "32K tokens"}
  - {model: anthropic/claude-sonnet-4.5, benchmark: vpct, value: 38}
  - {model: anthropic/claude-sonnet-4.5, benchmark: vpct, value: 39.8, effort: "32K tokens"}
  - {model: google/gemini-2.5-flash-lite-preview-09-2025, benchmark: vpct, value: 30}
  - {model: google/gemini-2.5-flash-preview-04-17, benchmark: vpct, value: 38}
  - {model: google/gemini-2.5-flash-preview-09-2025, benchmark: vpct, value: 46.2}
  - {model: google/gemini-2.5-pro-exp-03-25, benchmark: vpct, value: 48}
  - {model: google/gemini-2.5-pro-preview-05-06, benchmark: vpct, value: 40.5}
  - {model: google/gemini-2.5-pro-preview-06-05, benchmark: vpct, value: 46.4}
  - {model: google/gemini-3-flash-preview, benchmark: vpct, value: 72.6}
  - {model: google/gemini-3-pro-preview, benchmark: vpct, value: 91}
  - {model: openai/gpt-4.5-preview, benchmark: vpct, value: 45}
  - {model: openai/gpt-4o-2024-11-20, benchmark: vpct, value: 40}
  - {model: openai/gpt-4o-mini, benchmark: vpct, value: 34}
  - {model: openai/gpt-5, benchmark: vpct, value: 66, effort: high}
  - {model: openai/gpt-5, benchmark: vpct, value: 63.2, effort: medium}
  - {model: openai/gpt-5-mini, benchmark: vpct, value: 39, effort: high}
  - {model: openai/gpt-5-mini, benchmark: vpct, value: 40.2, effort: medium}
  - {model: openai/gpt-5-nano, benchmark: vpct, value: 37.2, effort: high}
  - {model: openai/gpt-5-nano, benchmark: vpct, value: 35.4, effort: medium}
  - {model: openai/gpt-5.1, benchmark: vpct, value: 58.7, effort: high}
  - {model: openai/gpt-5.1, benchmark: vpct, value: 53.3, effort: medium}
  - {model: openai/gpt-5.2, benchmark: vpct, value: 67, effort: high}
  - {model: openai/gpt-5.2, benchmark: vpct, value: 84, effort: xhigh}
  - {model: openai/o1, benchmark: vpct, value: 37, effort: medium}
  - {model: openai/o3, benchmark: vpct, value: 52, effort: medium}
  - {model: openai/o4-mini, benchmark: vpct, value: 57.5, effort: medium}
