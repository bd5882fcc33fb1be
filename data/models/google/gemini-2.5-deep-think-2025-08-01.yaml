name: Gemini 2.5 Deep Think
source: {title: Epoch AI, url: "https://epoch.ai/benchmarks", checked: 2026-11-18}
