name: Mistral Large (2402)
source: {title: Epoch AI, url: "https://epoch.ai/benchmarks", checked: 2026-11-18}
