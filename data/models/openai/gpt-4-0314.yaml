name: GPT-4 (0314)
source: {title: Epoch AI, url: "https://epoch.ai/benchmarks", checked: 2026-11-18}
