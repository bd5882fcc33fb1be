name: GPT-4 Turbo Preview (0125)
source: {title: Epoch AI, url: "https://epoch.ai/benchmarks", checked: 2026-11-18}
