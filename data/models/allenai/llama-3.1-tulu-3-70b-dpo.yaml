name: Llama 3.1 Tülu 3 70B DPO
source: {title: Epoch AI, url: "https://epoch.ai/benchmarks", checked: 2026-11-18}
