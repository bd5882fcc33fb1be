name: Yi-1.5 34B Chat
source: {title: Epoch AI, url: "https://epoch.ai/benchmarks", checked: 2026-11-18}
