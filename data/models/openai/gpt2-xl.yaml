name: GPT-2 XL
source: {title: Epoch AI, url: "https://epoch.ai/benchmarks", checked: 2026-11-18}
