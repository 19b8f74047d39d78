PYTHON ?= python3
BIN := .venv/bin
ENVIRONMENT := .venv/installed
JS_TOOLS := site/node_modules/.package-lock.json

.PHONY: serve build test lint format lock stdlib

serve: $(ENVIRONMENT)
	$(BIN)/python build.py serve $(ARGS)

build: $(ENVIRONMENT)
	$(BIN)/python build.py $(ARGS)

test: $(ENVIRONMENT)
	$(BIN)/python tests/e2e/chromium.py
	$(BIN)/pytest --numprocesses auto --maxprocesses 4 $(ARGS)

lint: $(ENVIRONMENT) $(JS_TOOLS)
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	PYTHONPATH=.:site $(BIN)/lint-imports
	cd site && npm run --silent lint

format: $(ENVIRONMENT) $(JS_TOOLS)
	$(BIN)/ruff format .
	$(BIN)/ruff check --fix .
	cd site && npm run --silent format

# Needs uv. Run it after changing the dependencies in pyproject.toml.
lock:
	uv pip compile --quiet pyproject.toml --group dev --universal --python-version 3.11 \
		--generate-hashes --no-annotate --custom-compile-command "make lock" -o requirements.txt

# Needs Node. Run it when code that runs in the browser imports a new standard module.
stdlib: $(ENVIRONMENT)
	PYTHONPATH=.:site $(BIN)/python -m lantern.generator.keep_list

$(ENVIRONMENT): requirements.txt
	$(PYTHON) -m venv .venv
	$(BIN)/python -m pip install --quiet --disable-pip-version-check --require-hashes -r $<
	touch $@

$(JS_TOOLS): site/package-lock.json
	cd site && npm ci --silent
