name: Check source links

on:
  schedule:
    - cron: "23 6 * * 3"
  workflow_dispatch:

permissions: {}

concurrency:
  group: links
  cancel-in-progress: true

jobs:
  links:
    name: Ask for every source's page
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    permissions:
      contents: read
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          persist-credentials: false
          submodules: recursive # For a site that extends one.
      - uses: actions/setup-python@6d4fd22b20465ccc0f7354476588e8df7c9ca0e0 # v7.1.0
        with:
          python-version: "3.11"
      - run: bash .github/install.sh
      - run: paretoboard check --links --no-reports --format github
