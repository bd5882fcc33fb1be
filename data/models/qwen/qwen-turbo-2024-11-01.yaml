name: Qwen Turbo (2024-11-01)
source: {title: Epoch AI, url: "https://epoch.ai/benchmarks", checked: 2026-11-18}
