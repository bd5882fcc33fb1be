# Synthetic: seeded random values in fixed wordings, with answers computed from the same values.
name: Example tasks
synthetic: true
note: >-
  Sixty synthetic tasks with computed answers, in four groups of fifteen. Each group has three wordings
  with five sets of values, so tasks are more alike than real ones, and intervals are narrower than they
  would be on varied tasks. They show how a run works, and say little about any application.
system: Follow the instructions exactly. Give only what is asked for, with no explanation.
max_tokens: 4096
tasks:
- id: invoice-1
  group: extraction
  prompt: |-
    Thank you for last month's payment of $2,616.24. For order PO-5643 we issued INV-6043 on 16 May 2026. Please pay $7,060.32 by 9 June 2026.
    Give a JSON object with the keys invoice (its id), total (a number) and due (YYYY-MM-DD).
  expect:
    json: {invoice: INV-6043, total: 7060.32, due: '2026-06-09'}
    schema:
      properties:
        total: {type: number}
- id: invoice-2
  group: extraction
  prompt: |-
    Thank you for last month's payment of $1,431.73. For order PO-8654 we issued INV-8921 on 17 February 2026. Please pay $4,486.72 by 10 March 2026.
    Give a JSON object with the keys invoice (its id), total (a number) and due (YYYY-MM-DD).
  expect:
    json: {invoice: INV-8921, total: 4486.72, due: '2026-03-10'}
    schema:
      properties:
        total: {type: number}
- id: invoice-3
  group: extraction
  prompt: |-
    Thank you for last month's payment of $3,510.59. For order PO-7388 we issued INV-3523 on 24 November 2026. Please pay $1,486.95 by 4 December 2026.
    Give a JSON object with the keys invoice (its id), total (a number) and due (YYYY-MM-DD).
  expect:
    json: {invoice: INV-3523, total: 1486.95, due: '2026-12-04'}
    schema:
      properties:
        total: {type: number}
- id: invoice-4
  group: extraction
  prompt: |-
    Thank you for last month's payment of $4,210.13. For order PO-3732 we issued INV-7757 on 16 November 2026. Please pay $2,369.70 by 5 December 2026.
    Give a JSON object with the keys invoice (its id), total (a number) and due (YYYY-MM-DD).
  expect:
    json: {invoice: INV-7757, total: 2369.7, due: '2026-12-05'}
    schema:
      properties:
        total: {type: number}
- id: invoice-5
  group: extraction
  prompt: |-
    Thank you for last month's payment of $6,905.52. For order PO-1791 we issued INV-9395 on 25 February 2026. Please pay $7,294.66 by 26 March 2026.
    Give a JSON object with the keys invoice (its id), total (a number) and due (YYYY-MM-DD).
  expect:
    json: {invoice: INV-9395, total: 7294.66, due: '2026-03-26'}
    schema:
      properties:
        total: {type: number}
- id: correction-1
  group: extraction
  prompt: |-
    Voicemail: "Hi Amara, it's Chen. Send me 40 nozzles. No, wait, drills, not nozzles. Last time I took 33, but make it 72 in all."
    Give the final order as a JSON object with the keys customer, item (plural) and quantity.
  expect:
    json: {customer: Chen, item: drills, quantity: 72}
    ignore_case: true
- id: correction-2
  group: extraction
  prompt: |-
    Voicemail: "Hi Bilal, it's Emeka. Send me 35 drills. No, wait, cables, not drills. Last time I took 29, but make it 28 in all."
    Give the final order as a JSON object with the keys customer, item (plural) and quantity.
  expect:
    json: {customer: Emeka, item: cables, quantity: 28}
    ignore_case: true
- id: correction-3
  group: extraction
  prompt: |-
    Voicemail: "Hi Kiri, it's Jonas. Send me 43 bolts. No, wait, magnets, not bolts. Last time I took 66, but make it 49 in all."
    Give the final order as a JSON object with the keys customer, item (plural) and quantity.
  expect:
    json: {customer: Jonas, item: magnets, quantity: 49}
    ignore_case: true
- id: correction-4
  group: extraction
  prompt: |-
    Voicemail: "Hi Bilal, it's Goran. Send me 7 magnets. No, wait, bolts, not magnets. Last time I took 6, but make it 74 in all."
    Give the final order as a JSON object with the keys customer, item (plural) and quantity.
  expect:
    json: {customer: Goran, item: bolts, quantity: 74}
    ignore_case: true
- id: correction-5
  group: extraction
  prompt: |-
    Voicemail: "Hi Bilal, it's Luca. Send me 52 bolts. No, wait, cables, not bolts. Last time I took 43, but make it 74 in all."
    Give the final order as a JSON object with the keys customer, item (plural) and quantity.
  expect:
    json: {customer: Luca, item: cables, quantity: 74}
    ignore_case: true
- id: log-1
  group: extraction
  prompt: |-
    req-854 status=404 ms=192
    req-498 status=200 ms=729
    req-810 status=201 ms=491
    req-898 status=500 ms=365
    req-658 status=503 ms=362
    req-497 status=502 ms=753
    req-669 status=200 ms=879
    Give the id of the slowest request with a 5xx status.
  expect: {exact: req-497}
- id: log-2
  group: extraction
  prompt: |-
    req-641 status=200 ms=589
    req-236 status=404 ms=110
    req-976 status=502 ms=461
    req-928 status=503 ms=67
    req-330 status=201 ms=540
    req-361 status=200 ms=446
    req-214 status=500 ms=581
    Give the id of the slowest request with a 5xx status.
  expect: {exact: req-214}
- id: log-3
  group: extraction
  prompt: |-
    req-604 status=201 ms=22
    req-950 status=503 ms=596
    req-530 status=502 ms=255
    req-169 status=200 ms=163
    req-290 status=200 ms=709
    req-483 status=404 ms=744
    req-784 status=500 ms=799
    Give the id of the slowest request with a 5xx status.
  expect: {exact: req-784}
- id: log-4
  group: extraction
  prompt: |-
    req-396 status=201 ms=680
    req-187 status=500 ms=585
    req-587 status=200 ms=368
    req-346 status=503 ms=682
    req-447 status=404 ms=781
    req-989 status=502 ms=573
    req-882 status=200 ms=257
    Give the id of the slowest request with a 5xx status.
  expect: {exact: req-346}
- id: log-5
  group: extraction
  prompt: |-
    req-939 status=201 ms=169
    req-639 status=502 ms=138
    req-598 status=404 ms=556
    req-309 status=500 ms=147
    req-425 status=503 ms=719
    req-966 status=200 ms=761
    req-508 status=200 ms=213
    Give the id of the slowest request with a 5xx status.
  expect: {exact: req-425}
- id: priority-1
  group: classification
  prompt: |-
    A ticket is low if it is not about production. A production ticket is urgent if it affects more than 100 users and has no workaround, and otherwise normal.
    Ticket: "EMERGENCY! Exports fail in production for 480 users. Nothing that we tried helps."
    Answer low, normal or urgent.
  expect: {regex: ^\W*urgent\W*$, ignore_case: true}
- id: priority-2
  group: classification
  prompt: |-
    A ticket is low if it is not about production. A production ticket is urgent if it affects more than 100 users and has no workaround, and otherwise normal.
    Ticket: "EMERGENCY! Exports fail in production for 100 users. Nothing that we tried helps."
    Answer low, normal or urgent.
  expect: {regex: ^\W*normal\W*$, ignore_case: true}
- id: priority-3
  group: classification
  prompt: |-
    A ticket is low if it is not about production. A production ticket is urgent if it affects more than 100 users and has no workaround, and otherwise normal.
    Ticket: "EMERGENCY! Exports fail in staging for 2500 users. Nothing that we tried helps."
    Answer low, normal or urgent.
  expect: {regex: ^\W*low\W*$, ignore_case: true}
- id: priority-4
  group: classification
  prompt: |-
    A ticket is low if it is not about production. A production ticket is urgent if it affects more than 100 users and has no workaround, and otherwise normal.
    Ticket: "EMERGENCY! Exports fail in production for 730 users. Exporting from the old screen still works."
    Answer low, normal or urgent.
  expect: {regex: ^\W*normal\W*$, ignore_case: true}
- id: priority-5
  group: classification
  prompt: |-
    A ticket is low if it is not about production. A production ticket is urgent if it affects more than 100 users and has no workaround, and otherwise normal.
    Ticket: "EMERGENCY! Exports fail in production for 101 users. Nothing that we tried helps."
    Answer low, normal or urgent.
  expect: {regex: ^\W*urgent\W*$, ignore_case: true}
- id: refund-1
  group: classification
  prompt: |-
    Policy: refund unopened goods returned at most 30 days after purchase. Otherwise replace faulty goods returned at most 90 days after purchase. Decline all else.
    A box of drills was bought on 25 November 2026 and returned on 25 December 2026, sealed and in working order.
    Answer refund, replace or decline.
  expect: {regex: ^\W*refund\W*$, ignore_case: true}
- id: refund-2
  group: classification
  prompt: |-
    Policy: refund unopened goods returned at most 30 days after purchase. Otherwise replace faulty goods returned at most 90 days after purchase. Decline all else.
    A box of magnets was bought on 12 October 2026 and returned on 12 November 2026, sealed and in working order.
    Answer refund, replace or decline.
  expect: {regex: ^\W*decline\W*$, ignore_case: true}
- id: refund-3
  group: classification
  prompt: |-
    Policy: refund unopened goods returned at most 30 days after purchase. Otherwise replace faulty goods returned at most 90 days after purchase. Decline all else.
    A box of hinges was bought on 4 May 2026 and returned on 16 May 2026, opened and in working order.
    Answer refund, replace or decline.
  expect: {regex: ^\W*decline\W*$, ignore_case: true}
- id: refund-4
  group: classification
  prompt: |-
    Policy: refund unopened goods returned at most 30 days after purchase. Otherwise replace faulty goods returned at most 90 days after purchase. Decline all else.
    A box of nozzles was bought on 8 April 2026 and returned on 22 June 2026, opened and broken.
    Answer refund, replace or decline.
  expect: {regex: ^\W*replace\W*$, ignore_case: true}
- id: refund-5
  group: classification
  prompt: |-
    Policy: refund unopened goods returned at most 30 days after purchase. Otherwise replace faulty goods returned at most 90 days after purchase. Decline all else.
    A box of hinges was bought on 21 November 2026 and returned on 21 February 2027, opened and broken.
    Answer refund, replace or decline.
  expect: {regex: ^\W*decline\W*$, ignore_case: true}
- id: release-1
  group: classification
  prompt: |-
    Changes since version 2.4.1:
    - Added an optional `retry` flag
    - Corrected the help of `prune`
    - Removed unused private `_export`
    - Fixed a crash in `watch`
    Under semantic versioning, is the next release major, minor or patch? Answer in one word.
  expect: {regex: ^\W*minor\W*$, ignore_case: true}
- id: release-2
  group: classification
  prompt: |-
    Changes since version 2.4.1:
    - Fixed a crash in `prune`
    - Renamed the public `sync` command, with no alias
    - Corrected the help of `watch`
    - Removed unused private `_retry`
    Under semantic versioning, is the next release major, minor or patch? Answer in one word.
  expect: {regex: ^\W*major\W*$, ignore_case: true}
- id: release-3
  group: classification
  prompt: |-
    Changes since version 2.4.1:
    - Corrected the help of `export`
    - Removed unused private `_retry`
    - Fixed a crash in `sync`
    Under semantic versioning, is the next release major, minor or patch? Answer in one word.
  expect: {regex: ^\W*patch\W*$, ignore_case: true}
- id: release-4
  group: classification
  prompt: |-
    Changes since version 2.4.1:
    - Corrected the help of `watch`
    - Fixed a crash in `export`
    - Removed unused private `_retry`
    - Removed the documented `sync` option
    Under semantic versioning, is the next release major, minor or patch? Answer in one word.
  expect: {regex: ^\W*major\W*$, ignore_case: true}
- id: release-5
  group: classification
  prompt: |-
    Changes since version 2.4.1:
    - Fixed a crash in `watch`
    - Added an optional `sync` flag
    - Corrected the help of `retry`
    - Removed unused private `_prune`
    Under semantic versioning, is the next release major, minor or patch? Answer in one word.
  expect: {regex: ^\W*minor\W*$, ignore_case: true}
- id: basket-1
  group: arithmetic
  prompt: |-
    An order has 19 hinges at $50.36 each, 18 cables at $19.03 each, 18 drills at $16.07 each. Take 15% off, add 8% tax, then add $5.91 of untaxed shipping. What is the total in dollars? Round only at the end, to the cent.
  expect: {number: 1464.28, tolerance: 0.01}
- id: basket-2
  group: arithmetic
  prompt: |-
    An order has 10 bolts at $19.36 each, 6 ladders at $36.46 each, 17 drills at $7.23 each. Take 5% off, add 7% tax, then add $7.62 of untaxed shipping. What is the total in dollars? Round only at the end, to the cent.
  expect: {number: 551.72, tolerance: 0.01}
- id: basket-3
  group: arithmetic
  prompt: |-
    An order has 9 funnels at $33.41 each, 2 drills at $18.66 each, 7 ladders at $23.54 each. Take 5% off, add 7% tax, then add $14.99 of untaxed shipping. What is the total in dollars? Round only at the end, to the cent.
  expect: {number: 526.08, tolerance: 0.01}
- id: basket-4
  group: arithmetic
  prompt: |-
    An order has 16 ladders at $47.90 each, 13 magnets at $53.64 each, 13 nozzles at $20.02 each. Take 15% off, add 19% tax, then add $5.26 of untaxed shipping. What is the total in dollars? Round only at the end, to the cent.
  expect: {number: 1749.07, tolerance: 0.01}
- id: basket-5
  group: arithmetic
  prompt: |-
    An order has 2 cables at $55.57 each, 17 hinges at $27.62 each, 3 magnets at $52.17 each. Take 15% off, add 8% tax, then add $5.44 of untaxed shipping. What is the total in dollars? Round only at the end, to the cent.
  expect: {number: 682.18, tolerance: 0.01}
- id: weekdays-1
  group: arithmetic
  prompt: |-
    How many weekdays (Monday to Friday) are there from Wednesday 16 September 2026 to 16 November 2026, both included? Ignore holidays.
  expect: {number: 44}
- id: weekdays-2
  group: arithmetic
  prompt: |-
    How many weekdays (Monday to Friday) are there from Sunday 6 December 2026 to 20 January 2027, both included? Ignore holidays.
  expect: {number: 33}
- id: weekdays-3
  group: arithmetic
  prompt: |-
    How many weekdays (Monday to Friday) are there from Saturday 17 October 2026 to 8 December 2026, both included? Ignore holidays.
  expect: {number: 37}
- id: weekdays-4
  group: arithmetic
  prompt: |-
    How many weekdays (Monday to Friday) are there from Saturday 25 April 2026 to 5 June 2026, both included? Ignore holidays.
  expect: {number: 30}
- id: weekdays-5
  group: arithmetic
  prompt: |-
    How many weekdays (Monday to Friday) are there from Thursday 16 April 2026 to 5 June 2026, both included? Ignore holidays.
  expect: {number: 37}
- id: tariff-1
  group: arithmetic
  prompt: |-
    The first 250 GB are free. Each further GB costs 6 cents until total use reaches 2700 GB, and 4 cents after that. What is the bill in dollars for 5517 GB?
  expect: {number: 259.68}
- id: tariff-2
  group: arithmetic
  prompt: |-
    The first 350 GB are free. Each further GB costs 6 cents until total use reaches 1100 GB, and 3 cents after that. What is the bill in dollars for 2549 GB?
  expect: {number: 88.47}
- id: tariff-3
  group: arithmetic
  prompt: |-
    The first 350 GB are free. Each further GB costs 10 cents until total use reaches 2700 GB, and 3 cents after that. What is the bill in dollars for 5158 GB?
  expect: {number: 308.74}
- id: tariff-4
  group: arithmetic
  prompt: |-
    The first 300 GB are free. Each further GB costs 11 cents until total use reaches 1300 GB, and 5 cents after that. What is the bill in dollars for 1846 GB?
  expect: {number: 137.3}
- id: tariff-5
  group: arithmetic
  prompt: |-
    The first 250 GB are free. Each further GB costs 6 cents until total use reaches 1600 GB, and 5 cents after that. What is the bill in dollars for 2106 GB?
  expect: {number: 106.3}
- id: ordering-1
  group: format following
  prompt: |-
    Write these words once each in reverse alphabetical order, in capitals, joined by | with no spaces: cables, ladders, drills, bolts, hinges, nozzles, ladders
  expect: {exact: NOZZLES|LADDERS|HINGES|DRILLS|CABLES|BOLTS}
- id: ordering-2
  group: format following
  prompt: |-
    Write these words once each in reverse alphabetical order, in capitals, joined by | with no spaces: nozzles, funnels, anchors, magnets, ladders, gaskets, funnels
  expect: {exact: NOZZLES|MAGNETS|LADDERS|GASKETS|FUNNELS|ANCHORS}
- id: ordering-3
  group: format following
  prompt: |-
    Write these words once each in reverse alphabetical order, in capitals, joined by | with no spaces: drills, hinges, funnels, magnets, ladders, gaskets, hinges
  expect: {exact: MAGNETS|LADDERS|HINGES|GASKETS|FUNNELS|DRILLS}
- id: ordering-4
  group: format following
  prompt: |-
    Write these words once each in reverse alphabetical order, in capitals, joined by | with no spaces: bolts, gaskets, magnets, anchors, hinges, funnels, gaskets
  expect: {exact: MAGNETS|HINGES|GASKETS|FUNNELS|BOLTS|ANCHORS}
- id: ordering-5
  group: format following
  prompt: |-
    Write these words once each in reverse alphabetical order, in capitals, joined by | with no spaces: ladders, nozzles, magnets, hinges, gaskets, cables, nozzles
  expect: {exact: NOZZLES|MAGNETS|LADDERS|HINGES|GASKETS|CABLES}
- id: bullets-1
  group: format following
  prompt: |-
    Write exactly 3 lines about anchors. Start each with '- ', followed by exactly 6 words in lower case, with no other punctuation. Use the word anchors at least once.
  expect: {regex: '^(- [a-z]+( [a-z]+){5} *\n){2}- [a-z]+( [a-z]+){5}$', contains: anchors}
- id: bullets-2
  group: format following
  prompt: |-
    Write exactly 3 lines about magnets. Start each with '- ', followed by exactly 4 words in lower case, with no other punctuation. Use the word magnets at least once.
  expect: {regex: '^(- [a-z]+( [a-z]+){3} *\n){2}- [a-z]+( [a-z]+){3}$', contains: magnets}
- id: bullets-3
  group: format following
  prompt: |-
    Write exactly 5 lines about anchors. Start each with '- ', followed by exactly 6 words in lower case, with no other punctuation. Use the word anchors at least once.
  expect: {regex: '^(- [a-z]+( [a-z]+){5} *\n){4}- [a-z]+( [a-z]+){5}$', contains: anchors}
- id: bullets-4
  group: format following
  prompt: |-
    Write exactly 6 lines about nozzles. Start each with '- ', followed by exactly 5 words in lower case, with no other punctuation. Use the word nozzles at least once.
  expect: {regex: '^(- [a-z]+( [a-z]+){4} *\n){5}- [a-z]+( [a-z]+){4}$', contains: nozzles}
- id: bullets-5
  group: format following
  prompt: |-
    Write exactly 3 lines about magnets. Start each with '- ', followed by exactly 4 words in lower case, with no other punctuation. Use the word magnets at least once.
  expect: {regex: '^(- [a-z]+( [a-z]+){3} *\n){2}- [a-z]+( [a-z]+){3}$', contains: magnets}
- id: account-1
  group: format following
  prompt: |-
    Make up a test account as a JSON object with exactly these keys: id (AM, a hyphen and four digits), age (an integer from 60 to 65) and tags (a list of 2 different strings).
  expect:
    schema:
      type: object
      required: [id, age, tags]
      additionalProperties: false
      properties:
        id: {type: string, pattern: '^AM-[0-9]{4}$'}
        age: {type: integer, minimum: 60, maximum: 65}
        tags:
          type: array
          items: {type: string}
          uniqueItems: true
          minItems: 2
          maxItems: 2
- id: account-2
  group: format following
  prompt: |-
    Make up a test account as a JSON object with exactly these keys: id (FA, a hyphen and four digits), age (an integer from 25 to 30) and tags (a list of 3 different strings).
  expect:
    schema:
      type: object
      required: [id, age, tags]
      additionalProperties: false
      properties:
        id: {type: string, pattern: '^FA-[0-9]{4}$'}
        age: {type: integer, minimum: 25, maximum: 30}
        tags:
          type: array
          items: {type: string}
          uniqueItems: true
          minItems: 3
          maxItems: 3
- id: account-3
  group: format following
  prompt: |-
    Make up a test account as a JSON object with exactly these keys: id (IN, a hyphen and four digits), age (an integer from 40 to 45) and tags (a list of 4 different strings).
  expect:
    schema:
      type: object
      required: [id, age, tags]
      additionalProperties: false
      properties:
        id: {type: string, pattern: '^IN-[0-9]{4}$'}
        age: {type: integer, minimum: 40, maximum: 45}
        tags:
          type: array
          items: {type: string}
          uniqueItems: true
          minItems: 4
          maxItems: 4
- id: account-4
  group: format following
  prompt: |-
    Make up a test account as a JSON object with exactly these keys: id (KI, a hyphen and four digits), age (an integer from 51 to 56) and tags (a list of 5 different strings).
  expect:
    schema:
      type: object
      required: [id, age, tags]
      additionalProperties: false
      properties:
        id: {type: string, pattern: '^KI-[0-9]{4}$'}
        age: {type: integer, minimum: 51, maximum: 56}
        tags:
          type: array
          items: {type: string}
          uniqueItems: true
          minItems: 5
          maxItems: 5
- id: account-5
  group: format following
  prompt: |-
    Make up a test account as a JSON object with exactly these keys: id (KI, a hyphen and four digits), age (an integer from 52 to 57) and tags (a list of 6 different strings).
  expect:
    schema:
      type: object
      required: [id, age, tags]
      additionalProperties: false
      properties:
        id: {type: string, pattern: '^KI-[0-9]{4}$'}
        age: {type: integer, minimum: 52, maximum: 57}
        tags:
          type: array
          items: {type: string}
          uniqueItems: true
          minItems: 6
          maxItems: 6
