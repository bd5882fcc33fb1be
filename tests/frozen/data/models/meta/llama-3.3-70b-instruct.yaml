name: Llama-3.3-70B-Instruct
aliases:
  - llama-3.3-70b
  - {id: llama-3.3-70b-versatile, provider: groq}
source:
  - {title: SemiAnalysis InferenceX, url: "https://github.com/SemiAnalysisAI/InferenceX/actions/runs/18577146883", checked: 2026-12-25, reporter: secondary}
