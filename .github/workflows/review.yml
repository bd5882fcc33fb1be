# Runs a stranger's files, so it has a read-only token, no secret and no cache.
name: Review

on:
  pull_request:

permissions: {}

concurrency:
  group: review-${{ github.ref }}
  cancel-in-progress: true

jobs:
  review:
    name: Check, explain and preview
    runs-on: ubuntu-24.04
    timeout-minutes: 20
    permissions:
      contents: read
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          fetch-depth: 0 # Submodules get the same depth, and diff reads the commit that the target pins.
          persist-credentials: false
          submodules: recursive # For a site that extends one.
      - uses: actions/setup-python@6d4fd22b20465ccc0f7354476588e8df7c9ca0e0 # v7.1.0
        with:
          python-version: "3.11"
      - run: bash .github/install.sh
      - name: Mark faulty lines
        run: paretoboard check --format github
      - name: Say what the change means
        # HEAD is the trial merge, and its first parent is the target branch.
        run: paretoboard diff HEAD^1 --public >> "$GITHUB_STEP_SUMMARY"
      - name: Build the preview, if the site may be published
        id: build
        run: |
          if paretoboard check --public --no-reports; then
            paretoboard build --images off
            echo built=true >> "$GITHUB_OUTPUT"
          else
            printf '\nThere is no preview, since it would show private records. The log names them.\n' \
              >> "$GITHUB_STEP_SUMMARY"
          fi
      - id: preview
        if: steps.build.outputs.built
        uses: actions/upload-artifact@043fb46d1a93c77aae656e7c1c64a875d1fc6a0a # v7.0.1
        with:
          name: preview
          path: site
          retention-days: 14
      - name: Link to the preview
        if: steps.build.outputs.built
        run: |
          printf '\n[Download the built site](%s), unpack it and run "python -m http.server" there.\n' \
            "$PREVIEW" >> "$GITHUB_STEP_SUMMARY"
        env:
          PREVIEW: ${{ steps.preview.outputs.artifact-url }}
