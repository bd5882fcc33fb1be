name: Qwen2.5-Max
source: {title: Epoch AI, url: "https://epoch.ai/benchmarks", checked: 2026-11-18}
