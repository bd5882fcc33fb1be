name: Gemini 2.5 Pro Experimental 03-25
source: {title: Epoch AI, url: "https://epoch.ai/benchmarks", checked: 2026-11-18}
