name: Gemini 2.0 Pro Experimental 02-05
source: {title: Epoch AI, url: "https://epoch.ai/benchmarks", checked: 2026-11-18}
