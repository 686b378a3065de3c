PYTHON ?= python3
BIN := .venv/bin
INSTALLED := .venv/.installed

# The tests start many processes, and each would compile the source again.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: help install demo run test test-postgres lint format docs check-install check-action verify-rules verify-operators verify-neighbours accuracy

help:
	@echo "make demo          the real service against a stand-in GitHub, start to finish"
	@echo "make run           tracehound serve (ARGS='--port 9000' passes options on)"
	@echo "make test          the tests (ARGS passes options to pytest)"
	@echo "make test-postgres the tests that make test runs on SQLite alone, again on Redis and PostgreSQL"
	@echo "make lint          ruff, mypy and import-linter"
	@echo "make docs          write the generated reference pages again"
	@echo "make verify-rules  run the rules' scripts under real PyTorch"
	@echo "make verify-operators  check the tracer's operator table against real PyTorch"
	@echo "make verify-neighbours  run the scripts of the rules for TensorFlow, JAX and others, and check the API tables"
	@echo "make accuracy      the accuracy figures of the docs (DATA=folder; SECTION=reading runs one section)"

install: $(INSTALLED)

$(INSTALLED): pyproject.toml constraints.txt
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Python 3.11 or later is needed: make PYTHON=python3.12")'
	@echo "Installing into .venv ..."
	@$(PYTHON) -m venv .venv
	@$(BIN)/python -m pip install --quiet --constraint constraints.txt --editable '.[dev]'
	@touch $@

demo: $(INSTALLED)
	@$(BIN)/python -m examples.demo

run: $(INSTALLED)
	@$(BIN)/tracehound serve $(ARGS)

PYTEST := $(BIN)/python -m pytest --numprocesses 3 --dist loadgroup

test: $(INSTALLED)
	$(PYTEST) -m 'not repeated_on_postgres' $(ARGS)

test-postgres: $(INSTALLED)
	$(PYTEST) -m repeated_on_postgres $(ARGS)

lint: $(INSTALLED)
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

format: $(INSTALLED)
	$(BIN)/ruff check --fix-only .
	$(BIN)/ruff format .

docs: $(INSTALLED)
	$(BIN)/python docs/generate.py

check-install: $(INSTALLED)
	.ci/check-install

# This runs action.yml's own install, which takes too long for `make test`.
check-action: $(INSTALLED)
	$(BIN)/python -m pytest --quiet tests/action/check_first_run.py

# PyTorch is never a dependency of the service, so it gets an environment of its own.
.venv-torch/.installed: rules/requirements.txt
	$(PYTHON) -m venv .venv-torch
	.venv-torch/bin/python -m pip install --quiet --requirement $<
	@touch $@

verify-rules: $(INSTALLED) .venv-torch/.installed
	$(BIN)/tracehound rules verify --python .venv-torch/bin/python --at-least 50

verify-operators: $(INSTALLED) .venv-torch/.installed
	$(BIN)/python -m tests.program.verify_operators .venv-torch/bin/python

# Of the sections, only `programs` needs PyTorch.
accuracy: $(INSTALLED) $(if $(filter programs,$(or $(SECTION),programs)),.venv-torch/.installed)
	$(if $(DATA),,$(error Name the folder of labelled sets: make accuracy DATA=folder))
	@$(BIN)/python -m benchmarks.accuracy --python .venv-torch/bin/python "$(DATA)" $(SECTION)

# These packs' libraries take gigabytes, so a weekly job proves their rules and not every change.
NEIGHBOURS ?= deepspeed jax keras lightning numpy onnxruntime opencv scikit-learn
NEIGHBOURS_VENV ?= .venv-neighbours

$(NEIGHBOURS_VENV)/.installed: rules/requirements-neighbours.txt
	$(PYTHON) -m venv $(NEIGHBOURS_VENV)
	$(NEIGHBOURS_VENV)/bin/python -m pip install --quiet --requirement $<
	@touch $@

verify-neighbours: $(INSTALLED) $(NEIGHBOURS_VENV)/.installed
	@status=0; for pack in $(NEIGHBOURS); do \
		$(BIN)/tracehound rules verify rules/tracehound_rules/$$pack --python $(NEIGHBOURS_VENV)/bin/python --at-least 1 \
			|| status=1; \
	done; $(NEIGHBOURS_VENV)/bin/python rules/verify_apis.py || status=1; exit $$status
