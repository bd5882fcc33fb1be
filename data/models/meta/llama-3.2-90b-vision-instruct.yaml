name: Llama 3.2 90B Vision Instruct
source: {title: Epoch AI, url: "https://epoch.ai/benchmarks", checked: 2026-11-18}
