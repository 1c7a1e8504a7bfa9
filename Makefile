# Needs Python 3.11 or newer. All that it installs goes into .venv/ and build/, except that
# `make test` may have to install Chromium. ARGS is passed to the program that a target runs.

PYTHON ?= python3
BIN := .venv/bin
PIP := $(BIN)/python -m pip -qq --disable-pip-version-check
TYPESCRIPT := typescript@7.1.2
SITE := build/site
ON_WHEEL := PYTHONPATH="$(CURDIR)/$(SITE)"
# Folders are listed too, so that deleting a file rebuilds the wheel.
SOURCES := $(shell find src/fracas -name __pycache__ -prune -o -print)

.PHONY: play play-compiled test quick soak fuzz scale bench bench-engine bench-lab bench-ladder bench-server lint lock clean
.NOTPARALLEL:

# Uncompiled, since a game is quick enough that way and compiling takes minutes.
play: .venv/fracas.done
	$(BIN)/fracas play $(ARGS)

# The hard bot gets some sixty times as far in its second.
play-compiled: $(SITE)/done
	$(ON_WHEEL) $(BIN)/fracas play $(ARGS)

test: $(SITE)/done
	@sh tools/chromium.sh $(BIN)
	$(ON_WHEEL) $(BIN)/pytest $(ARGS)

quick: .venv/dev.done .venv/fracas.done
	@sh tools/chromium.sh $(BIN)
	$(BIN)/pytest -m "not slow" $(ARGS)

# They share the tests' checker and inventions.
soak fuzz scale: $(SITE)/done
	PYTHONPATH="$(CURDIR)/$(SITE):tests" $(BIN)/python -m bench.$@ $(ARGS)

bench: bench-engine bench-lab bench-server

bench-engine: $(SITE)/done .venv/bench.done
	$(ON_WHEEL) $(BIN)/python -m bench $(ARGS)

bench-server: $(SITE)/done
	$(ON_WHEEL) $(BIN)/python -m bench.server
	$(ON_WHEEL) $(BIN)/python -m bench.companion
	$(ON_WHEEL) $(BIN)/python -m bench.kills
	@sh tools/chromium.sh $(BIN)
	$(BIN)/python -m bench.screen

bench-lab: $(SITE)/done
	$(ON_WHEEL) $(BIN)/python -m bench.lab $(LAB_ARGS)

bench-ladder: $(SITE)/done
	$(ON_WHEEL) $(BIN)/python -m bench.ladder $(ARGS)

lint: .venv/dev.done .venv/fracas.done
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports
	@if command -v npm >/dev/null; then set -x; npx --yes --package $(TYPESCRIPT) tsc; \
	else echo "There is no npm, so the JavaScript was not checked."; fi

LOCK := $(BIN)/uv pip compile --quiet --universal --generate-hashes --python-version 3.11 \
	--custom-compile-command "make lock"
lock: .venv/dev.done
	$(LOCK) pyproject.toml --all-extras --group dev -o requirements/dev.txt $(ARGS)
	$(LOCK) pyproject.toml --group play -c requirements/dev.txt -o requirements/play.txt $(ARGS)
	$(LOCK) --group bench -c requirements/dev.txt -o requirements/bench.txt $(ARGS)

clean:
	rm -rf .venv build src/*.egg-info

.venv/done:
	@sh tools/venv.sh "$(PYTHON)" .venv
	@touch $@

.PRECIOUS: .venv/%.done
.venv/%.done: requirements/%.txt .venv/done
	@echo "Installing $<"
	@$(PIP) install --require-hashes -r $<
	@touch $@

.venv/fracas.done: pyproject.toml setup.py .venv/play.done
	@$(PIP) install --no-deps --no-build-isolation --editable .
	@touch $@

$(SITE)/done: $(SOURCES) MANIFEST.in .venv/dev.done .venv/fracas.done
	@echo "Building the wheel. Compiling the engine takes a few minutes."
	@rm -rf build/wheel $(SITE)
	$(PIP) wheel --no-deps --no-build-isolation --wheel-dir build/wheel .
	$(PIP) install --no-deps --target $(SITE) build/wheel/*.whl
	@touch $@
