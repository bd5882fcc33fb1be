# Written by `paretoboard import epoch`, which may rewrite it. Remove this line to keep your edits.
source:
  title: "Humanity's Last Exam leaderboard, through Epoch AI (mirror)"
  url: "https://doi.org/10.5281/zenodo.22177190"
  checked: 2026-08-09
  reporter: independent
  measured_by: "Humanity's Last Exam leaderboard"
  note: "Errors, costs and agents come from a [copy of May 2026](https://github.com/feruiloba/miri-fellowship-inference-scaling/tree/69eb06927b242637a2f37af51fcbd7f13e338baa/data/eci/benchmark_data) with the same scores."
scores:
  - {model: amazon/nova-lite, benchmark: humanitys-last-exam, value: 3.64}
  - {model: amazon/nova-pro, benchmark: humanitys-last-exam, value: 4.4, stderr: 0.8}
  - {model: anthropic/claude-3.5-sonnet-20241022, benchmark: humanitys-last-exam, value: 4.08, stderr: 0.78}
  - {model: anthropic/claude-3.7-sonnet, benchmark: humanitys-last-exam, value: 8.04, stderr: 1.07}
  - {model: anthropic/claude-opus-4, benchmark: humanitys-last-exam, value: 6.68, stderr: 0.98}
  - {model: anthropic/claude-opus-4, benchmark: humanitys-last-exam, value: 10.72, stderr: 1.21}
  - {model: anthropic/claude-opus-4.1, benchmark: humanitys-last-exam, value: 7.92, stderr: 1.06}
  - {model: anthropic/claude-opus-4.1, benchmark: humanitys-last-exam, value: 11.52, stderr: 1.25}
  - {model: anthropic/claude-opus-4.5, benchmark: humanitys-last-exam, value: 14.16, stderr: 1.37}
  - {model: anthropic/claude-opus-4.5, benchmark: humanitys-last-exam, value: 25.2, stderr: 1.7}
  - {model: anthropic/claude-opus-4.6, benchmark: humanitys-last-exam, value: 19, stderr: 1.54}
  - {model: anthropic/claude-opus-4.6, benchmark: humanitys-last-exam, value: 34.44, stderr: 1.86, effort: max}
  - {model: anthropic/claude-opus-4.7, benchmark: humanitys-last-exam, value: 36.2, stderr: 1.88}
  - {model: anthropic/claude-sonnet-4, benchmark: humanitys-last-exam, value: 5.52, stderr: 0.9}
  - {model: anthropic/claude-sonnet-4, benchmark: humanitys-last-exam, value: 7.76, stderr: 1.05}
  - {model: anthropic/claude-sonnet-4.5, benchmark: humanitys-last-exam, value: 7.52, stderr: 1.03}
  - {model: anthropic/claude-sonnet-4.5, benchmark: humanitys-last-exam, value: 13.72, stderr: 1.35}
  - {model: google/gemini-1.5-pro-002, benchmark: humanitys-last-exam, value: 4.6, stderr: 0.82}
  - {model: google/gemini-2.0-flash-thinking-exp-01-21, benchmark: humanitys-last-exam, value: 6.56, stderr: 0.97}
  - {model: google/gemini-2.5-flash-preview-04-17, benchmark: humanitys-last-exam, value: 12.08, stderr: 1.28}
  - {model: google/gemini-2.5-flash-preview-05-20, benchmark: humanitys-last-exam, value: 10.96, stderr: 1.22}
  - {model: google/gemini-2.5-pro-exp-03-25, benchmark: humanitys-last-exam, value: 18.16, stderr: 1.51}
  - {model: google/gemini-2.5-pro-preview-05-06, benchmark: humanitys-last-exam, value: 17.8, stderr: 1.5}
  - {model: google/gemini-2.5-pro-preview-06-05, benchmark: humanitys-last-exam, value: 21.64, stderr: 1.61}
  - {model: google/gemini-3-pro-preview, benchmark: humanitys-last-exam, value: 37.52, stderr: 1.9}
  - {model: google/gemini-3.1-flash-lite, benchmark: humanitys-last-exam, value: 8.64}
  - {model: google/gemini-3.1-pro-preview, benchmark: humanitys-last-exam, value: 46.44, stderr: 1.96}
  - {model: meta/llama-4-maverick, benchmark: humanitys-last-exam, value: 5.68, stderr: 0.91}
  - {model: meta/muse-spark, benchmark: humanitys-last-exam, value: 40.56, stderr: 1.92}
  - {model: mistral/mistral-medium-2505, benchmark: humanitys-last-exam, value: 4.52, stderr: 0.81}
  - {model: moonshotai/kimi-k2.5, benchmark: humanitys-last-exam, value: 24.37, stderr: 1.81}
  - {model: openai/gpt-4.1, benchmark: humanitys-last-exam, value: 5.4, stderr: 0.89}
  - {model: openai/gpt-4.5-preview, benchmark: humanitys-last-exam, value: 5.44, stderr: 0.89}
  - {model: openai/gpt-4o-2024-11-20, benchmark: humanitys-last-exam, value: 2.72, stderr: 0.64}
  - {model: openai/gpt-5, benchmark: humanitys-last-exam, value: 25.32, stderr: 1.7}
  - {model: openai/gpt-5, benchmark: humanitys-last-exam, value: 25.32, stderr: 1.7, effort: high}
  - {model: openai/gpt-5-mini, benchmark: humanitys-last-exam, value: 19.44, stderr: 1.55}
  - {model: openai/gpt-5-pro, benchmark: humanitys-last-exam, value: 31.64, stderr: 1.82}
  - {model: openai/gpt-5.1, benchmark: humanitys-last-exam, value: 23.68, stderr: 1.67}
  - {model: openai/gpt-5.1, benchmark: humanitys-last-exam, value: 6.8, stderr: 0.99, effort: none}
  - {model: openai/gpt-5.2, benchmark: humanitys-last-exam, value: 27.8, stderr: 1.76}
  - {model: openai/gpt-5.4, benchmark: humanitys-last-exam, value: 36.24, effort: xhigh}
  - {model: openai/gpt-5.4-pro, benchmark: humanitys-last-exam, value: 44.32, stderr: 1.95}
  - {model: openai/o1, benchmark: humanitys-last-exam, value: 7.96}
  - {model: openai/o1-pro, benchmark: humanitys-last-exam, value: 8.12, stderr: 1.07}
  - {model: openai/o3, benchmark: humanitys-last-exam, value: 20.32, stderr: 1.58, effort: high}
  - {model: openai/o3, benchmark: humanitys-last-exam, value: 19.2, stderr: 1.54, effort: medium}
  - {model: openai/o4-mini, benchmark: humanitys-last-exam, value: 18.08, stderr: 1.51, effort: high}
  - {model: openai/o4-mini, benchmark: humanitys-last-exam, value: 14.28, stderr: 1.37, effort: medium}
  - {model: zai/glm-4.5, benchmark: humanitys-last-exam, value: 8.32, stderr: 1.08}
  - {model: zai/glm-4.5-air, benchmark: humanitys-last-exam, value: 8.12, stderr: 1.07}
