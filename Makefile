PYTHON ?= python3
BIN := .venv/bin
READY := .venv/.ready
# Tests start many processes, and each would compile the whole source again.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: run test bench lint try-install setup messages screenshots lock

run: $(READY)
	$(BIN)/arbitro serve --demo $(ARGS)

test: $(READY)
	$(BIN)/pytest -n 3 --dist worksteal $(ARGS)

# ARGS names the benchmarks to run; with none, all are.
bench: $(READY)
	$(BIN)/python -m bench $(ARGS)

lint: $(READY)
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

# Installs a wheel, and the last commit, in clean environments, and opens the demos in each.
try-install: $(READY)
	$(BIN)/python -m tools.try_install

setup: $(READY)

# Brings the .po files up to date with the texts in the source.
messages: $(READY)
	$(BIN)/python -m tools.messages

screenshots: $(READY)
	$(BIN)/python -m tools.screenshots

lock:
	uv pip compile --quiet --universal --generate-hashes --python-version 3.11 --no-header \
		--all-extras pyproject.toml -o requirements.lock

$(READY): pyproject.toml requirements.lock
	$(PYTHON) -m venv .venv
	$(BIN)/python -m pip install --quiet --require-hashes -r requirements.lock
	$(BIN)/python -m pip install --quiet --no-deps --no-build-isolation -e .
	touch $@
