name: Triage
system: Be brief
template: "Ticket: {{prompt}}"
temperature: 0
max_tokens: 50
expect: {exact: billing}
tasks:
  - {id: t1, prompt: Question 1}
  - {id: t2, prompt: Question 2}
  - {id: t3, prompt: Question 3}
  - {id: t4, prompt: Question 4}
  - {id: t5, prompt: Question 5}
  - {id: t6, prompt: Question 6}
