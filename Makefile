PYTHON ?= python3
BIN := .venv/bin
INSTALL := $(BIN)/python -m pip install --quiet --constraint constraints.txt

# The extras are installed uncompiled, so Python must keep the bytecode of the part that is used.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: run test lint

run: .venv/base
	$(BIN)/railgauge eval

# Two processes, with a thread each: PyTorch's threads spin while they wait for a busy core.
test: .venv/dev
	OMP_NUM_THREADS=1 $(BIN)/pytest --numprocesses 2 --dist loadfile

lint: .venv/dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

$(BIN)/python:
	$(PYTHON) -m venv .venv

.venv/base: pyproject.toml constraints.txt | $(BIN)/python
	$(INSTALL) --editable .
	@touch $@

.venv/dev: pyproject.toml constraints.txt | $(BIN)/python
	$(INSTALL) --no-compile --editable '.[all,dev]'
	@touch $@ .venv/base
