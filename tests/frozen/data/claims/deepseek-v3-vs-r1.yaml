source:
  title: A news summary comparing DeepSeek V3 and R1
  checked: 2026-12-25
  reporter: secondary
  note: It circulated in late 2026. Its original was not found.
claims:
  - {id: v3-speed, statement: V3 writes more tokens a second than R1, value: 47, unit: "%", model: deepseek/deepseek-v3, note: No source was found for this figure.}
  - {id: v3-output-price, statement: The price of a million V3 output tokens, value: 0.28, unit: USD, model: deepseek/deepseek-v3}
  - {id: r1-output-price, statement: The price of a million R1 output tokens, value: 2.19, unit: USD, model: deepseek/deepseek-r1}
  - {id: v3-math-500, statement: V3's score on MATH-500, value: 90.2, unit: "%", model: deepseek/deepseek-v3}
  - {id: r1-math-500, statement: R1's score on MATH-500, value: 97.3, unit: "%", model: deepseek/deepseek-r1}
  - {id: v3-aime-2024, statement: V3's score on AIME 2024, value: 39.2, unit: "%", model: deepseek/deepseek-v3}
  - {id: r1-aime-2024, statement: R1's score on AIME 2024, value: 79.8, unit: "%", model: deepseek/deepseek-r1}
  - {id: v3-share, statement: The share of queries that most teams send to V3, value: 80, value_high: 90, unit: "%", model: deepseek/deepseek-v3, note: No source was found for this figure.}
