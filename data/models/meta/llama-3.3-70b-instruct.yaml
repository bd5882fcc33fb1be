name: Llama-3.3-70B-Instruct
aliases:
  - llama-3.3-70b
  - {id: llama-3.3-70b-versatile, provider: groq}
source:
  - {title: SemiAnalysis InferenceX, url: "https://github.com/denosys/InferenceMAX/tree/f42938101097e8c1f7148450a8a6b62fa954992e/docs/data", checked: 2026-12-25, reporter: secondary}
