name: Gemini Experimental 1206
source: {title: Epoch AI, url: "https://epoch.ai/benchmarks", checked: 2026-11-18}
