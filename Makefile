PYTHON ?= python3
BIN := .venv/bin
SERVING := .venv/installed-serve
ENVIRONMENT := .venv/installed
EXTRAS := .venv/installed-extra
JS_TOOLS := site/node_modules/.package-lock.json
INSTALL := $(BIN)/python -m pip install --quiet --disable-pip-version-check --require-hashes
LOCK := uv pip compile --quiet --universal --python-version 3.11 --generate-hashes --no-annotate \
	--custom-compile-command "make lock"

.PHONY: serve build test test-browsers bench lint format lock stdlib

serve: $(SERVING)
	$(BIN)/python build.py serve $(ARGS)

build: $(SERVING)
	$(BIN)/python build.py --strict $(ARGS)

test: $(ENVIRONMENT)
	$(BIN)/python tests/e2e/chromium.py
	$(BIN)/pytest --numprocesses auto --maxprocesses 4 --dist worksteal $(ARGS)

# Needs Firefox, geckodriver, WebKitGTK's driver and xvfb: see docs/testing.md.
test-browsers: $(EXTRAS)
	SE_OFFLINE=true xvfb-run --auto-servernum $(BIN)/pytest -rP tests/browsers/smoke.py $(ARGS)

bench: $(EXTRAS)
	$(BIN)/python tests/e2e/chromium.py
	PYTHONPATH=.:site $(BIN)/python -m tests.bench $(ARGS)

lint: $(ENVIRONMENT) $(JS_TOOLS)
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	PYTHONPATH=.:site $(BIN)/lint-imports --no-logo
	cd site && npm run --silent lint

format: $(ENVIRONMENT) $(JS_TOOLS)
	$(BIN)/ruff format .
	$(BIN)/ruff check --fix .
	cd site && npm run --silent format

# Needs uv. Run it after changing the dependencies in pyproject.toml.
lock:
	$(LOCK) pyproject.toml --group dev -o requirements.txt
	$(LOCK) pyproject.toml -c requirements.txt -o requirements-serve.txt
	$(LOCK) --group extra -c requirements.txt -o requirements-extra.txt

# Needs Node. Run it when code that runs in the browser imports a new standard module.
stdlib: $(ENVIRONMENT)
	PYTHONPATH=.:site $(BIN)/python -m lantern.generator.runtime.keep_list

$(BIN)/pip:
	$(PYTHON) -m venv .venv

$(SERVING): requirements-serve.txt | $(BIN)/pip
	$(INSTALL) -r $<
	touch $@

$(ENVIRONMENT): requirements.txt | $(BIN)/pip
	$(INSTALL) -r $<
	touch $@

$(EXTRAS): requirements-extra.txt $(ENVIRONMENT)
	$(INSTALL) -r $<
	touch $@

$(JS_TOOLS): site/package-lock.json
	cd site && npm ci --silent
