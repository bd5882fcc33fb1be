name: Gemini 1.0 Pro (001)
source: {title: Epoch AI, url: "https://epoch.ai/benchmarks", checked: 2026-11-18}
