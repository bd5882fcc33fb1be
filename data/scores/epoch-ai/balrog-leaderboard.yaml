# Written by `paretoboard import epoch`, which may rewrite it. Remove this line to keep your edits.
source:
  title: "BALROG leaderboard, through Epoch AI (mirror)"
  url: "https://doi.org/10.5281/zenodo.22177190"
  checked: 2026-08-09
  reporter: independent
  measured_by: BALROG leaderboard
scores:
  - {model: anthropic/claude-3.5-haiku, benchmark: balrog, value: 19.3}
  - {model: anthropic/claude-3.5-sonnet-20241022, benchmark: balrog, value: 32.6}
  - {model: anthropic/claude-haiku-4.5, benchmark: balrog, value: 31.2}
  - {model: anthropic/claude-haiku-4.5, benchmark: balrog, value: 31.2, effort: "1K tokens"}
  - {model: anthropic/claude-opus-4.5, benchmark: balrog, value: 43.5}
  - {model: anthropic/claude-opus-4.5, benchmark: balrog, value: 43, effort: "64K tokens"}
  - {model: deepseek/deepseek-r1, benchmark: balrog, value: 34.9}
  - {model: deepseek/deepseek-r1-distill-qwen-32b, benchmark: balrog, value: 19.5}
  - {model: google/gemini-1.5-flash-002, benchmark: balrog, value: 14.6}
  - {model: google/gemini-1.5-pro-002, benchmark: balrog, value: 21}
  - {model: google/gemini-2.5-flash, benchmark: balrog, value: 33.5}
  - {model: google/gemini-2.5-pro-exp-03-25, benchmark: balrog, value: 43.3}
  - {model: google/gemini-3-flash-preview, benchmark: balrog, value: 48.1}
  - {model: google/gemini-3-pro-preview, benchmark: balrog, value: 58.1}
  - {model: google/gemini-3.1-pro-preview, benchmark: balrog, value: 56.9}
  - {model: google/gemini-3.1-pro-preview, benchmark: balrog, value: 57}
  - {model: meta/llama-3.1-70b-instruct, benchmark: balrog, value: 27.9}
  - {model: meta/llama-3.1-8b-instruct, benchmark: balrog, value: 15.1}
  - {model: meta/llama-3.2-11b-vision-instruct, benchmark: balrog, value: 16.8}
  - {model: meta/llama-3.2-1b-instruct, benchmark: balrog, value: 6.6}
  - {model: meta/llama-3.2-3b-instruct, benchmark: balrog, value: 10.1}
  - {model: meta/llama-3.2-90b-vision-instruct, benchmark: balrog, value: 27.3}
  - {model: meta/llama-3.3-70b-instruct, benchmark: balrog, value: 23}
  - {model: microsoft/phi-4, benchmark: balrog, value: 11.6}
  - {model: mistral/mistral-nemo, benchmark: balrog, value: 17.6}
  - {model: openai/gpt-4o-2024-05-13, benchmark: balrog, value: 32.3}
  - {model: openai/gpt-4o-mini, benchmark: balrog, value: 17.4}
  - {model: openai/gpt-5, benchmark: balrog, value: 32.8, effort: minimal}
  - {model: qwen/qwen2.5-72b-instruct, benchmark: balrog, value: 16.2}
  - {model: qwen/qwen2.5-7b-instruct, benchmark: balrog, value: 7.8}
  - {model: rekaai/reka-flash-3, benchmark: balrog, value: 29.2}
  - {model: x-ai/grok-3, benchmark: balrog, value: 29.5}
  - {model: x-ai/grok-4, benchmark: balrog, value: 43.6}
