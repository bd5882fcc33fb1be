# Written by `paretoboard run`, which may rewrite it. Remove this line to keep your edits.
source:
  title: Own run
  checked: 2026-11-18
  own_run: true
suite: triage
name: Triage
fingerprint: "5f8959dc4b"
date: 2026-11-18
harness: paretoboard 0.1.0
conditions: "temperature 0, max_tokens 50, through a local server"
concurrency: 1
stopped_early: true
results:
  - model: acme/acme-1
    note: "1 of 4 trials took more than one request."
    trials:
      - {task: t2, outcome: fail, cost: 0.001, cost_basis: billed, seconds: 0.029, input_tokens: 100, output_tokens: 20, provider: Acme Cloud}
      - {task: t3, outcome: error, seconds: 0.009, reason: HTTP 400}
      - {task: t4, outcome: pass, cost: 0.001, cost_basis: billed, seconds: 0.014, input_tokens: 100, output_tokens: 20, provider: Acme Cloud}
      - {task: t5, outcome: pass, cost: 0.001, cost_basis: billed, seconds: 0.426, input_tokens: 100, output_tokens: 20, provider: Acme Cloud}
