#!/usr/bin/env bash
# Installs paretoboard for the workflows: from this checkout if it holds the generator, else from requirements.txt.
set -euo pipefail

if [ -d generator/paretoboard ]; then
  pip install --quiet --constraint requirements.lock '.[images]'
elif grep -qs '^[^#]' requirements.txt; then
  pip install --quiet --requirement requirements.txt
else
  echo "::error file=requirements.txt::requirements.txt does not say where to get paretoboard; add its git address"
  exit 1
fi

# The slim Plotly bundle.
npm ci --omit=dev --ignore-scripts
