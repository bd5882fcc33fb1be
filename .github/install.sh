#!/usr/bin/env bash
# Installs paretoboard for the workflows: from this checkout if it holds the generator, else from requirements.txt.
set -euo pipefail

if [ -d generator/paretoboard ]; then
  pip install --quiet --constraint requirements.lock '.[images]'
else
  pip install --quiet --requirement requirements.txt
fi

# The slim Plotly bundle.
npm ci --omit=dev --ignore-scripts
