name: GPT-4 Turbo Preview (1106)
source: {title: Epoch AI, url: "https://epoch.ai/benchmarks", checked: 2026-11-18}
