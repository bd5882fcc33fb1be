name: "Random 8k in, 1k out"
input_tokens: 8192
output_tokens: 1024
source:
  title: SemiAnalysis InferenceX
  url: "https://github.com/denosys/InferenceMAX/tree/f42938101097e8c1f7148450a8a6b62fa954992e/docs/data"
  checked: 2026-12-25
  licence: Apache-2.0
