name: DeepSeek-R1-0528
aliases:
  - {id: DeepSeek-R1-0528-FP4-v2, variant: fp4}
  - {id: DeepSeek-R1-0528-MXFP4-Preview, variant: mxfp4}
source:
  - {title: SemiAnalysis InferenceX, url: "https://github.com/SemiAnalysisAI/InferenceX/actions/runs/18577146883", checked: 2026-12-25, reporter: secondary}
