name: Qwen Plus (2025-01-25)
source: {title: Epoch AI, url: "https://epoch.ai/benchmarks", checked: 2026-11-18}
