name: ChatGPT-4o (January 2025)
source: {title: Epoch AI, url: "https://epoch.ai/benchmarks", checked: 2026-11-18}
