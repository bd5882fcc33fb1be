name: DeepSeek-V4.1-Flash-1214
source:
  - {title: genai-prices, url: "https://github.com/pydantic/genai-prices", checked: 2026-12-25, reporter: secondary}
