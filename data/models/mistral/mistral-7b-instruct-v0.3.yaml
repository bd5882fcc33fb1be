name: Mistral 7B Instruct v0.3
source: {title: Epoch AI, url: "https://epoch.ai/benchmarks", checked: 2026-11-18}
