source:
  title: A news summary of an OpenRouter guide
  checked: 2026-12-25
  reporter: secondary
  note: The guide itself was not found.
suite: openrouter-guide
name: An OpenRouter guide, as reported
conditions: synthetic, three repeats, graded by code
note: The summary gives these two results. It gives no costs or times, and does not say how many models were run.
results:
  - model: openai/gpt-6.1-sol
    totals: {tasks: 60, trials: 180, passes: 180}
  - model: Unnamed DeepSeek model
    note: Reported as the cheapest for each response.
    totals: {tasks: 60, trials: 180, passes: 157}
