source:
  title: A news summary of an OpenRouter guide
  checked: 2026-12-25
  reporter: secondary
  note: The guide itself was not found.
claims:
  - id: own-tasks-spearman
    statement: The order of the models on the guide's tasks had this Spearman correlation with a public ranking.
    value: 0.109
    conditions: 60 synthetic tasks, three repeats; the number of models is not given
