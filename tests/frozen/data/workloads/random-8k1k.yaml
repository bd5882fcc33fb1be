name: "Random 8k in, 1k out"
input_tokens: 8192
output_tokens: 1024
source:
  title: SemiAnalysis InferenceX
  url: "https://github.com/SemiAnalysisAI/InferenceX/actions/runs/18577146883"
  checked: 2026-12-25
  licence: Apache-2.0
