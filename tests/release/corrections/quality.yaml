- case: 'compare {"models": ["anthropic/claude-3.5-sonnet-20240620", "moonshotai/kimi-k2.6"]}'
  columns: [source_1, source_1_url, source_1_checked, source_1_record]
  why: A fact that no record states has no source.
- case: compare
  columns: [model_2, source_2, source_2_url, source_2_checked, source_2_record]
  why: &like The leaderboard ran all three on Terminal-Bench 4.0, so a rival's figure no longer stands for GPT-6 Astra.
- case: compare-scores
  columns: [score, low, high, score_source, score_source_url, score_source_checked, score_source_record]
  why: *like
- case: benchmark-arc-agi-2
  columns: [rank]
  why: &tie Scores with no error bars that are shown alike share a rank.
- case: benchmark-frontiercode
  columns: [rank]
  why: *tie
