source:
  title: Epoch AI (mirror)
  url: "https://github.com/feruiloba/miri-fellowship-inference-scaling/blob/69eb06927b242637a2f37af51fcbd7f13e338baa/data/eci/benchmark_data/gpqa_diamond.csv"
  checked: 2026-12-25
  reporter: independent
  measured_by: Epoch AI
  licence: CC-BY-4.0
scores:
  - {model: openai/gpt-5, benchmark: gpqa-diamond, value: 86.17, stderr: 2.08, effort: high, date: 2025-10-29}
  - {model: openai/gpt-oss-120b, benchmark: gpqa-diamond, value: 75.76, stderr: 2.74, effort: high, date: 2025-12-11}
  - {model: deepseek/deepseek-r1, benchmark: gpqa-diamond, value: 69.22, stderr: 3.07, date: 2025-05-26}
  - {model: deepseek/deepseek-v3, benchmark: gpqa-diamond, value: 56.53, stderr: 2.76, date: 2025-01-27}
