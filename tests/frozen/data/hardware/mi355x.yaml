name: MI355X
vendor: AMD
memory_gb: 288
bandwidth_tb_s: 8
tdp_w: 1400
all_in_kw: 2.09
owned_usd_per_hour: 1.5
rented_usd_per_hour: 2.9
color: "#d55e00"
source:
  title: SemiAnalysis accelerator figures
  url: "https://github.com/SemiAnalysisAI/InferenceX-app/blob/0a56e6b6f13be4a0e4d98e15bce69d6c857a8f95/packages/constants/src/gpu-keys.ts"
  checked: 2026-12-25
  flags: [estimate]
  note: Hourly rates and all-in power are undated SemiAnalysis estimates. The owned rate is for a hyperscaler.
