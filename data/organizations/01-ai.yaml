name: 01.AI
kind: maker
source: {title: Epoch AI, url: "https://epoch.ai/benchmarks", checked: 2026-11-18}
