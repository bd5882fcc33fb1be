- case: 'compare {"models": ["anthropic/claude-3.5-sonnet-20240620", "moonshotai/kimi-k2.6"]}'
  columns: [source_1, source_1_url, source_1_checked, source_1_record]
  why: A fact that no record states has no source.
