# Written by `paretoboard import epoch`, which may rewrite it. Remove this line to keep your edits.
source:
  title: "Deep Research Bench leaderboard, through Epoch AI (mirror)"
  url: "https://doi.org/10.5281/zenodo.22177190"
  checked: 2026-08-09
  reporter: independent
  measured_by: Deep Research Bench leaderboard
scores:
  - {model: anthropic/claude-3.7-sonnet, benchmark: deep-research-bench, value: 36.63}
  - {model: anthropic/claude-3.7-sonnet, benchmark: deep-research-bench, value: 43.6, effort: "2K tokens"}
  - {model: anthropic/claude-opus-4, benchmark: deep-research-bench, value: 49, effort: "2K tokens"}
  - {model: anthropic/claude-opus-4.1, benchmark: deep-research-bench, value: 49.7}
  - {model: anthropic/claude-opus-4.6, benchmark: deep-research-bench, value: 55.3138, effort: high}
  - {model: anthropic/claude-opus-4.6, benchmark: deep-research-bench, value: 53.2407, effort: medium}
  - {model: anthropic/claude-opus-4.8, benchmark: deep-research-bench, value: 50.2341, effort: high}
  - {model: anthropic/claude-opus-4.8, benchmark: deep-research-bench, value: 49.2676, effort: low}
  - {model: anthropic/claude-opus-4.8, benchmark: deep-research-bench, value: 47.4289, effort: medium}
  - {model: anthropic/claude-sonnet-4, benchmark: deep-research-bench, value: 47.8, effort: "2K tokens"}
  - {model: anthropic/claude-sonnet-4.5, benchmark: deep-research-bench, value: 52.6, effort: "2K tokens"}
  - {model: anthropic/claude-sonnet-4.6, benchmark: deep-research-bench, value: 54.8683, effort: high}
  - {model: deepseek/deepseek-r1-0528, benchmark: deep-research-bench, value: 35.1}
  - {model: google/gemini-2.5-flash-preview-04-17, benchmark: deep-research-bench, value: 29.19}
  - {model: google/gemini-2.5-pro, benchmark: deep-research-bench, value: 49.71}
  - {model: google/gemini-2.5-pro-preview-05-06, benchmark: deep-research-bench, value: 31.9}
  - {model: google/gemini-2.5-pro-preview-06-05, benchmark: deep-research-bench, value: 42.8}
  - {model: google/gemini-3.1-flash-lite, benchmark: deep-research-bench, value: 36.395}
  - {model: openai/gpt-4.1, benchmark: deep-research-bench, value: 29.31}
  - {model: openai/gpt-5, benchmark: deep-research-bench, value: 55.13}
  - {model: openai/gpt-5, benchmark: deep-research-bench, value: 48.6, effort: high}
  - {model: openai/gpt-5, benchmark: deep-research-bench, value: 51, effort: low}
  - {model: openai/gpt-5, benchmark: deep-research-bench, value: 49.5, effort: medium}
  - {model: openai/gpt-5, benchmark: deep-research-bench, value: 49.7, effort: minimal}
  - {model: openai/gpt-5.1, benchmark: deep-research-bench, value: 42.7902, effort: low}
  - {model: openai/gpt-5.2, benchmark: deep-research-bench, value: 41.1199, effort: low}
  - {model: openai/gpt-5.4, benchmark: deep-research-bench, value: 35.0888, effort: low}
  - {model: openai/gpt-5.4-mini, benchmark: deep-research-bench, value: 36.2645, effort: low}
  - {model: openai/gpt-5.5, benchmark: deep-research-bench, value: 54.0096, effort: high}
  - {model: openai/gpt-5.5, benchmark: deep-research-bench, value: 48.7267, effort: low}
  - {model: openai/gpt-5.5, benchmark: deep-research-bench, value: 49.5508, effort: medium}
  - {model: openai/o3, benchmark: deep-research-bench, value: 46.6, effort: medium}
  - {model: perplexity/sonar, benchmark: deep-research-bench, value: 37.75}
  - {model: perplexity/sonar-pro, benchmark: deep-research-bench, value: 37.76}
  - {model: x-ai/grok-4, benchmark: deep-research-bench, value: 47.9}
