- case: 'serving-readings {"speed": 150}'
  why: A run that is faster than asked qualifies, so Vera Rubin's at 201 tokens/s per user is a row.
- case: 'serving-ratio {"max_ttft_ms": 2000}'
  columns: &ratio [value, low, high]
  why: &faster Where an accelerator's faster run beats its interpolated reading, that run is its reading.
- case: 'serving-ratio {"system": "mi355x-atom-fp4-2026-11-13"}'
  columns: *ratio
  why: *faster
- case: 'serving-ratio {"tokens": "output"}'
  columns: *ratio
  why: *faster
