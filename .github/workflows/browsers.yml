name: Firefox and WebKit

on:
  pull_request:
  push:
    branches: [main]

permissions: {}

concurrency:
  group: browsers-${{ github.ref }}
  cancel-in-progress: true

jobs:
  smoke:
    name: Smoke test in Firefox and WebKit
    runs-on: ubuntu-24.04
    timeout-minutes: 15
    permissions:
      contents: read
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          persist-credentials: false
      - uses: actions/setup-python@6d4fd22b20465ccc0f7354476588e8df7c9ca0e0 # v7.1.0
        with:
          python-version: "3.13"
      # The runner comes with Firefox and geckodriver.
      - run: sudo apt-get update -qq && sudo apt-get install -qq -y webkit2gtk-driver xvfb
      - run: make smoke
