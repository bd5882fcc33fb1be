# Written by `paretoboard import models-dev`, which may rewrite it. Remove this line to keep your edits.
source:
  title: models.dev
  url: "https://models.dev/api.json"
  checked: 2026-11-17
  reporter: secondary
  licence: MIT
provider: vultr
copies: [2026-05-11, 2026-07-30, 2026-09-09, 2026-11-17]
offers:
  - {id: deepseek-ai/DeepSeek-V4-Flash, from: 2026-07-30, until: 2026-11-17, input: 0.3, output: 1, context: 1000000}
  - {id: DeepSeek-V3.2, from: 2026-05-11, until: 2026-07-30, input: 0.55, output: 1.65, context: 127000}
  - {id: deepseek-v4-flash-0731, from: 2026-11-17, input: 0.1, output: 0.25, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 384000, context: 1048576, retired: true}
  - {id: deepseek-v4.1-flash, from: 2026-11-17, input: 0.15, output: 0.6, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 384000, context: 1048576}
  - {id: GLM-5-FP8, variant: fp8, from: 2026-05-11, until: 2026-07-30, input: 0.85, output: 3.1, context: 200000}
  - {id: glm-5.2, from: 2026-11-17, input: 0.75, output: 3, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 131072, context: 1048576}
  - {id: glm-5.3, from: 2026-11-17, input: 0.75, output: 3, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 131072, context: 1048576}
  - {id: glm-5.3-flash, from: 2026-11-17, input: 0.1, output: 0.35, tool_calls: true, structured_output: true, input_modalities: [text, image, video], max_output: 131072, context: 1048576}
  - {id: glm-5.x-menthol, from: 2026-11-17, input: 0.4, output: 1.75, tool_calls: true, input_modalities: [text], max_output: 131072, context: 202752, listed_as: zai/glm-5}
  - {id: gpt-oss-120b, from: 2026-05-11, until: 2026-07-30, input: 0.15, output: 0.6, context: 129000}
  - {id: Kimi-K2.5, from: 2026-05-11, until: 2026-07-30, input: 0.55, output: 2.75, context: 254000}
  - {id: laguna-s-2.1, from: 2026-11-17, input: 0.09, output: 0.18, tool_calls: true, structured_output: false, input_modalities: [text], max_output: 32768, context: 1048576, retired: true}
  - id: mimo-v2.6-flash-rl
    from: 2026-11-17
    input: 0.1
    output: 0.25
    tool_calls: true
    input_modalities: [text, image, audio, video]
    max_output: 131072
    context: 1048576
    listed_as: xiaomi/mimo-v2.6-flash
  - id: mimo-v2.6-pro-rl
    from: 2026-11-17
    input: 0.4
    output: 0.8
    tool_calls: true
    input_modalities: [text, image, audio, video]
    max_output: 131072
    context: 1048576
    listed_as: xiaomi/mimo-v2.6-pro
  - {id: MiniMax-M2.5, from: 2026-05-11, until: 2026-07-30, input: 0.3, output: 1.2, context: 194000}
  - {id: minimax-m3, from: 2026-11-17, input: 0.2, output: 0.9, tool_calls: true, input_modalities: [text, image, video], max_output: 512000, context: 524288}
  - {id: MiniMaxAI/MiniMax-M2.7, from: 2026-07-30, until: 2026-11-17, input: 0.3, output: 1.2, context: 204800}
  - {id: moonshotai/Kimi-K2.6, from: 2026-07-30, until: 2026-11-17, input: 0.3, output: 1.2, context: 262144}
  - {id: muse-glimmer-30b, from: 2026-11-17, input: 0.25, output: 1, tool_calls: true, structured_output: true, input_modalities: [text, image, video], max_output: 131072, context: 131072}
  - {id: nemotron-3-nano-omni-30b-a3b-reasoning, from: 2026-11-17, input: 0.1, output: 0.25, tool_calls: true, input_modalities: [text, image, audio, video], max_output: 65536, context: 262144}
  - {id: nemotron-3.5-content-safety, from: 2026-11-17, input: 0.05, output: 0.15, tool_calls: false, input_modalities: [text, image], max_output: 8192, context: 131072}
  - {id: nvidia/DeepSeek-V3.2-NVFP4, variant: nvfp4, from: 2026-07-30, until: 2026-11-17, input: 0.55, output: 1.65, context: 131072}
  - {id: nvidia/Nemotron-3-Nano-Omni-30B-A3B-Reasoning-BF16, variant: bf16, from: 2026-07-30, until: 2026-11-17, input: 0.13, output: 0.38, context: 262144}
  - {id: nvidia/Nemotron-Cascade-2-30B-A3B, from: 2026-07-30, until: 2026-11-17, input: 0.15, output: 0.6, context: 262144}
  - {id: Qwen/Qwen3.5-397B-A17B, from: 2026-07-30, until: 2026-11-17, input: 0.3, output: 2, context: 262144}
  - {id: Qwen/Qwen3.6-27B, from: 2026-07-30, until: 2026-11-17, input: 0.3, output: 2, context: 262144}
  - {id: qwen3.8-27b, from: 2026-11-17, input: 0.15, output: 1, tool_calls: true, structured_output: true, input_modalities: [text, image, video], max_output: 32768, context: 262144}
  - {id: qwen3.8-flash-next, from: 2026-11-17, input: 0.1, output: 0.2, tool_calls: true, structured_output: true, input_modalities: [text, image, video], max_output: 131072, context: 262144}
  - {id: XiaomiMiMo/MiMo-V2.5-Pro, from: 2026-07-30, until: 2026-11-17, input: 0.55, output: 1.65, context: 1048576}
  - {id: zai-org/GLM-5.2-FP8, variant: fp8, from: 2026-07-30, until: 2026-11-17, input: 0.85, output: 3.1, context: 393216}
