PYTHON ?= python3
BIN := .venv/bin

.PHONY: run test lint format pins

run: .venv/.run ## Start the site
	@exec $(BIN)/parlour up

test: .venv/.dev ## Run the tests
	$(BIN)/pytest -n 2

lint: .venv/.dev ## Check style, types and the direction of imports
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/deno lint
	$(BIN)/deno fmt --check
	$(BIN)/deno check --quiet 'services/gateway/static/**/*.js'

format: .venv/.dev ## Format the code
	$(BIN)/ruff check --fix-only .
	$(BIN)/ruff format .
	$(BIN)/deno fmt

PIN = $(BIN)/uv pip compile --quiet --universal --python-version 3.11 --custom-compile-command 'make pins'

pins: $(BIN)/uv ## Pin the dependencies again, after a change to pyproject.toml
	$(PIN) pyproject.toml -o deploy/requirements.txt
	$(PIN) pyproject.toml --group dev -c deploy/requirements.txt -o deploy/requirements-dev.txt

$(BIN)/uv:
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet uv

.venv/.run: pyproject.toml deploy/requirements.txt | $(BIN)/uv
	@$(BIN)/uv pip install --quiet --python $(BIN)/python -r deploy/requirements.txt -e .
	@touch $@

.venv/.dev: pyproject.toml deploy/requirements-dev.txt | $(BIN)/uv
	@$(BIN)/uv pip install --quiet --python $(BIN)/python -r deploy/requirements-dev.txt -e .
	@touch $@ .venv/.run
