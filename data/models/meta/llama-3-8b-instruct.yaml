name: Llama 3 8B Instruct
source: {title: Epoch AI, url: "https://epoch.ai/benchmarks", checked: 2026-11-18}
