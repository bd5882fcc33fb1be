name: Add or correct a result
description: Send a price, a score or a serving result without using git.
title: "Result: "
body:
  - type: dropdown
    id: kind
    attributes:
      label: What is it?
      options: [A benchmark score, A price, A serving result, A new model, A correction, Something else]
    validations:
      required: true
  - type: input
    id: model
    attributes:
      label: Model
      description: Its exact version. A dated snapshot counts as a model of its own.
    validations:
      required: true
  - type: textarea
    id: figures
    attributes:
      label: Figures
      description: With their units, and the benchmark, provider or accelerator. You can attach a CSV or a result file.
    validations:
      required: true
  - type: input
    id: source
    attributes:
      label: Source
      description: The address of a public page that shows these figures.
      placeholder: https://
    validations:
      required: true
  - type: dropdown
    id: reporter
    attributes:
      label: Who measured it?
      options:
        - The maker or seller (vendor)
        - Someone independent of the maker
        - The page repeats someone else's figure (secondary)
    validations:
      required: true
  - type: input
    id: date
    attributes:
      label: Date
      description: The day of the run, or the day from which the price holds, as year-month-day.
  - type: textarea
    id: conditions
    attributes:
      label: Conditions
      description: Whatever the source states, such as reasoning effort, tools, harness, precision, workload or a promotion.
