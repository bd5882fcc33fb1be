# Results that the release got wrong. Never edit expected/: name the case here, and test the right value elsewhere.
#
# - case: 'serving-readings {"speed": 150}'  # as the failure names it; * stands for any text
#   columns: [usd_per_million]               # without this, none of the case's figures is compared
#   why: A run that is faster than asked qualifies.
#
# A case is a chart's view, `api/<table>`, `cost <arguments>`, or `reports/<name>/:<line>`.
[]
