name: Grok 4.1
source: {title: Epoch AI, url: "https://epoch.ai/benchmarks", checked: 2026-11-18}
