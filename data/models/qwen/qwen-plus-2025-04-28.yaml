name: Qwen Plus (2025-04-28)
source: {title: Epoch AI, url: "https://epoch.ai/benchmarks", checked: 2026-11-18}
