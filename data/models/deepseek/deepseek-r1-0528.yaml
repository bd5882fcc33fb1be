name: DeepSeek-R1-0528
source:
  - {title: SemiAnalysis InferenceX, url: "https://github.com/SemiAnalysisAI/InferenceX/actions/runs/18577146883", checked: 2026-12-25, reporter: secondary}
