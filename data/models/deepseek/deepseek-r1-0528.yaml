name: DeepSeek-R1-0528
aliases:
  - {id: DeepSeek-R1-0528-FP4-v2, variant: fp4}
  - {id: DeepSeek-R1-0528-MXFP4-Preview, variant: mxfp4}
source:
  - {title: SemiAnalysis InferenceX, url: "https://github.com/denosys/InferenceMAX/tree/f42938101097e8c1f7148450a8a6b62fa954992e/docs/data", checked: 2026-12-25, reporter: secondary}
