name: Gemini 1.5 Pro (002)
source: {title: Epoch AI, url: "https://epoch.ai/benchmarks", checked: 2026-11-18}
