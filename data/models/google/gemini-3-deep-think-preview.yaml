name: Gemini 3 Deep Think Preview
source: {title: Epoch AI, url: "https://epoch.ai/benchmarks", checked: 2026-11-18}
