source:
  title: Epoch AI (mirror)
  url: "https://github.com/feruiloba/miri-fellowship-inference-scaling/blob/69eb06927b242637a2f37af51fcbd7f13e338baa/data/eci/benchmark_data/swe_bench_verified.csv"
  checked: 2026-12-25
  reporter: independent
  measured_by: Epoch AI
  licence: CC-BY-4.0
scores:
  - {model: openai/gpt-5.5, benchmark: swe-bench-verified, value: 80.58, stderr: 1.8, effort: xhigh, conditions: pre-release build, date: 2026-04-24}
  - {model: openai/gpt-5, benchmark: swe-bench-verified, value: 73.55, stderr: 2.01, effort: high, date: 2026-02-06}
