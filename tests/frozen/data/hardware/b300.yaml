name: B300
vendor: NVIDIA
memory_gb: 268
bandwidth_tb_s: 8
tdp_w: 1100
all_in_kw: 1.9
owned_usd_per_hour: 2.26
rented_usd_per_hour: 4.25
color: "#8f7ae5"
source:
  title: SemiAnalysis accelerator figures
  url: "https://github.com/SemiAnalysisAI/InferenceX-app/blob/0a56e6b6f13be4a0e4d98e15bce69d6c857a8f95/packages/constants/src/gpu-keys.ts"
  checked: 2026-12-25
  flags: [estimate]
  note: Hourly rates and all-in power are undated SemiAnalysis estimates. The owned rate is for a hyperscaler.
