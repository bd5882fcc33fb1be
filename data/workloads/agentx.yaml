name: AgentX
counts_cached_input: true
speed_latency: itl
note: "Totals count cached input, fresh input and output. Speed per user is the inverse of the P90 inter-token latency."
source:
  title: SemiAnalysis InferenceX
  url: "https://github.com/SemiAnalysisAI/InferenceX/actions/runs/42416000043/attempts/1"
  checked: 2026-12-25
  licence: Apache-2.0
