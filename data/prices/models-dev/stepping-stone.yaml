# Written by `paretoboard import models-dev`, which may rewrite it. Remove this line to keep your edits.
source:
  title: models.dev
  url: "https://models.dev/api.json"
  checked: 2026-11-17
  reporter: secondary
  licence: MIT
provider: stepping-stone
copies: [2026-05-11, 2026-07-30, 2026-09-09, 2026-11-17]
offers:
  - {id: allenai/olmOCR-2-7B, from: 2026-11-17, input: 0.0714, output: 0.3451, cache_read: 0.0107, tool_calls: false, input_modalities: [text, image], max_output: 8192, context: 8192}
  - {id: apertus-ai/Apertus-v1.5-8B, from: 2026-11-17, input: 0.0238, output: 0.119, cache_read: 0.0036, tool_calls: true, input_modalities: [text, image, audio], max_output: 8192, context: 131072}
  - {id: deepseek-ai/DeepSeek-V4-Flash-0731, from: 2026-11-17, input: 0.5355, output: 2.142, cache_read: 0.0803, tool_calls: true, input_modalities: [text], max_output: 384000, context: 524288}
  - {id: google/gemma-4-31B-it, from: 2026-11-17, input: 0.2975, output: 1.19, cache_read: 0.0446, tool_calls: true, input_modalities: [text, image], max_output: 32768, context: 163840}
  - {id: lightonai/LightOnOCR-2-1B, from: 2026-11-17, input: 0.0238, output: 0.0714, cache_read: 0.0036, tool_calls: false, input_modalities: [text, image], max_output: 16384, context: 16384}
  - {id: MiniMaxAI/MiniMax-M2.5, from: 2026-11-17, input: 2.3086, output: 11.543, cache_read: 0.3463, tool_calls: true, input_modalities: [text], max_output: 131072, context: 196608}
  - {id: NVIDIA/NVIDIA-Nemotron-3-Super-120B-A12B, from: 2026-11-17, input: 2.38, output: 5.95, cache_read: 0.357, tool_calls: true, input_modalities: [text], max_output: 131072, context: 131072}
  - {id: openai/gpt-oss-120b, from: 2026-11-17, input: 0.476, output: 1.904, cache_read: 0.0714, tool_calls: true, input_modalities: [text], max_output: 131072, context: 131072}
  - {id: opendatalab/MinerU2.5-2509-1.2B, from: 2026-11-17, input: 0.0238, output: 0.0714, cache_read: 0.0036, tool_calls: false, input_modalities: [text, image], max_output: 16384, context: 16384}
  - {id: Qwen/Qwen3-Coder-Next, from: 2026-11-17, input: 0.4046, output: 2.023, cache_read: 0.0446, tool_calls: true, input_modalities: [text], max_output: 65536, context: 262144}
  - id: Qwen/Qwen3.5-35B-A3B-FP8
    variant: fp8
    from: 2026-11-17
    input: 0.2023
    output: 1.19
    cache_read: 0.0303
    tool_calls: true
    input_modalities: [text, image, video]
    max_output: 65536
    context: 131072
  - {id: Qwen/Qwen3.8-27B, from: 2026-11-17, input: 0.2975, output: 1.785, cache_read: 0.0607, tool_calls: true, input_modalities: [text, image, video], max_output: 32768, context: 262144}
  - {id: zai-org/GLM-5.3-Flash, from: 2026-11-17, input: 0.357, output: 1.785, cache_read: 0.0536, tool_calls: true, input_modalities: [text, image, video, pdf], max_output: 131072, context: 262144}
