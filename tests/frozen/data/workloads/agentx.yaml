name: AgentX
counts_cached_input: true
speed_latency: itl
source:
  title: SemiAnalysis InferenceX
  url: "https://github.com/SemiAnalysisAI/InferenceX/actions/runs/42416000043/attempts/1"
  checked: 2026-12-25
  licence: Apache-2.0
