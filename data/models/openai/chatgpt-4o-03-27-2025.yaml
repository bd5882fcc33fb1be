name: ChatGPT-4o (March 2025)
source: {title: Epoch AI, url: "https://epoch.ai/benchmarks", checked: 2026-11-18}
