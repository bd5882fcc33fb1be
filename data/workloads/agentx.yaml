name: AgentX
counts_cached_input: true
speed_latency: itl
source:
  title: SemiAnalysis InferenceX
  url: "https://inferencex.semianalysis.com/api/v1/benchmarks?model=DeepSeek-V4.1-Flash&runId=42416000043&exactRun=true"
  checked: 2026-12-25
  licence: Apache-2.0
