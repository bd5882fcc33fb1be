name: Phi-3 Medium 128K Instruct
source: {title: Epoch AI, url: "https://epoch.ai/benchmarks", checked: 2026-11-18}
