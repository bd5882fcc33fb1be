- case: price-history-deepseek--deepseek-v4.1-flash
  why: &suspect OpenRouter's prices for DeepSeek-V4.1-Flash are over ten times off its other offers, so they are not ranked.
- {case: 'monthly-bill {"traffic": "batch-classification"}', why: *suspect}
- {case: 'monthly-bill {"batch": true}', why: *suspect}
- {case: 'routing {"traffic": "batch-classification"}', why: *suspect}
- {case: 'routing {"batch": true}', why: *suspect}
- case: 'monthly-bill {"provider": ["aws", "minimax"]}'
  why: Bedrock sells Kimi K3.1 Pro only at its high-speed tier, which is no standard price.
