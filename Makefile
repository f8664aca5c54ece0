PYTHON ?= python3
BIN := .venv/bin
export PYTHON

.PHONY: demo run test test-long check bench screenshots

demo: .venv/run-ready  ## bots play on a pretend table
	$(BIN)/dealerbox demo

run: .venv/run-ready  ## open the table
	$(BIN)/dealerbox

test: .venv/dev-ready
	$(BIN)/pytest -q -n auto

test-long: .venv/dev-ready  ## the full-size runs
	$(BIN)/pytest -q -n auto -m long -rP

check: .venv/dev-ready
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

bench: .venv/dev-ready  ## the rules, beside pokerkit and treys
	$(BIN)/python -m bench.ranking
	$(BIN)/python -m bench.replay
	$(BIN)/python -m bench.screen

screenshots: .venv/dev-ready  ## every screen at every size, into build/screenshots
	$(BIN)/python -m scripts.screenshots

.venv/%-ready: pyproject.toml constraints.txt
	scripts/set-up $*
	@touch $@
