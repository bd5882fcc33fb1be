name: H200
vendor: NVIDIA
memory_gb: 141
bandwidth_tb_s: 4.8
tdp_w: 700
all_in_kw: 1.37
owned_usd_per_hour: 1.22
rented_usd_per_hour: 2.9
color: "#999933"
source:
  title: SemiAnalysis accelerator figures
  url: "https://github.com/SemiAnalysisAI/InferenceX-app/blob/0a56e6b6f13be4a0e4d98e15bce69d6c857a8f95/packages/constants/src/gpu-keys.ts"
  checked: 2026-12-25
  flags: [estimate]
  note: Hourly rates and all-in power are undated SemiAnalysis estimates. The owned rate is for a hyperscaler.
