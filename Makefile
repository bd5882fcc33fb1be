PYTHON ?= python3
VENV ?= .venv
BIN := $(VENV)/bin
# Some containers set it, and then every run compiles all the libraries again.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: serve site test smoke lint format lock browser

serve: $(VENV)/.site
	$(BIN)/paretoboard serve

site: $(VENV)/.site
	$(BIN)/paretoboard build

test: lint browser
	$(BIN)/pytest -q -n auto --dist worksteal

# Needs Debian's firefox-esr, webkit2gtk-driver, xvfb and xauth, and conda-forge's geckodriver on the PATH.
smoke: $(VENV)/.dev node_modules/.package-lock.json
	xvfb-run --auto-servernum --server-args='-screen 0 1440x1100x24' $(BIN)/pytest -q tests/smoke/browsers.py

lint: $(VENV)/.dev node_modules/.package-lock.json
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	PYTHONPATH=generator $(BIN)/lint-imports
	node_modules/.bin/biome check --error-on-warnings
	PYTHONPATH=generator $(BIN)/python -m tests.view_types
	node_modules/.bin/tsc

format: $(VENV)/.dev node_modules/.package-lock.json
	$(BIN)/ruff check --fix-only --quiet
	$(BIN)/ruff format --quiet
	node_modules/.bin/biome check --write

lock: $(BIN)/uv
	$(BIN)/uv pip compile --quiet --universal --python-version 3.11 --extra dev --no-header --no-annotate \
		pyproject.toml --output-file requirements.lock

# An installed Chromium or Chrome if there is one; else Debian's headless shell; else the one that Playwright fetches.
browser: $(VENV)/.dev
	@$(BIN)/python -m tests.browser.chromium \
		|| { [ "$$(id -u)" = 0 ] && apt-get update -qq && apt-get install -qq -y chromium-headless-shell >/dev/null \
			&& $(BIN)/python -m tests.browser.chromium; } \
		|| $(BIN)/playwright install chromium

$(BIN)/uv:
	$(PYTHON) -m venv $(VENV)
	$(BIN)/pip install --quiet --disable-pip-version-check uv

$(VENV)/.site: pyproject.toml requirements.lock | $(BIN)/uv
	$(BIN)/uv pip install --quiet --python $(BIN)/python --constraint requirements.lock --editable '.[images]'
	@touch $@

$(VENV)/.dev: pyproject.toml requirements.lock | $(BIN)/uv
	$(BIN)/uv pip install --quiet --python $(BIN)/python --constraint requirements.lock --editable '.[dev]'
	@touch $@

node_modules/.package-lock.json: package.json package-lock.json
	npm ci
