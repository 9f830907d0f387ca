# Each target installs what it needs into an environment of its own, under this folder.

PYTHON ?= python3
BIN := $(if $(filter Windows_NT,$(OS)),Scripts,bin)
INSTALL := -m pip install --quiet --disable-pip-version-check
unexport PYTHONDONTWRITEBYTECODE

# An installed copy, compiled where it can be; and the checkout itself, interpreted.
BUILT := .venv-built
CHECKOUT := .venv-test
# A copy for the benchmarks, whose build is trained however few the cores.
TIMED := .venv-bench

SOURCES := $(shell find src/fracas -name __pycache__ -prune -o -type f -print)
SOURCES += pyproject.toml setup.py $(wildcard compiling/*.py compiling/c/*)

.PHONY: demo test lint bench matrix scratch clean

# A first look should not wait for the second, trained compile.
demo: export FRACAS_TRAIN ?= 0
demo: $(BUILT)/installed
	@$(BUILT)/$(BIN)/fracas demo
	@echo; echo "The command is $(BUILT)/$(BIN)/fracas. Try it with --help."

test: $(CHECKOUT)/installed
	$(CHECKOUT)/$(BIN)/python -m pytest --numprocesses=auto --dist=worksteal $(ARGS)

lint: $(CHECKOUT)/installed
	$(CHECKOUT)/$(BIN)/ruff check .
	$(CHECKOUT)/$(BIN)/ruff format --check .
	$(CHECKOUT)/$(BIN)/mypy
	$(CHECKOUT)/$(BIN)/lint-imports

# ARGS picks sections and games: make bench ARGS="speed --game gurps"
bench: export FRACAS_TRAIN ?= 1
bench: $(TIMED)/installed
	@$(TIMED)/$(BIN)/python $(INSTALL) --requirement benchmarks/requirements.txt
	@$(TIMED)/$(BIN)/python -m benchmarks $(ARGS)

# Installs what is committed in every supported way. ARGS picks some: ARGS="--installer uv"
matrix: $(CHECKOUT)/installed
	@$(CHECKOUT)/$(BIN)/python $(INSTALL) --requirement tests/install/requirements.txt
	@$(CHECKOUT)/$(BIN)/python tests/install/matrix.py $(ARGS)

# Compiles the engine and GAMES (or every game) into OUT/lib, to put on PYTHONPATH.
OUT ?= build/scratch
DEVELOP ?= $(CHECKOUT)
scratch: $(filter $(CHECKOUT)/installed,$(DEVELOP)/installed)
	@mkdir -p $(OUT)
	FRACAS_GAMES="$(GAMES)" $(DEVELOP)/$(BIN)/python setup.py --quiet egg_info --egg-base $(OUT) \
		build --build-base $(OUT) --build-lib $(OUT)/lib
	@PYTHONPATH=$(OUT)/lib $(DEVELOP)/$(BIN)/fracas --version | grep compiled

clean:
	rm -rf $(BUILT) $(TIMED) $(CHECKOUT) build dist

$(BUILT)/installed $(TIMED)/installed: %/installed: $(SOURCES) | %/pyvenv.cfg
	@echo "Installing Fracas into $*. The first build takes a few minutes."
	@$*/$(BIN)/python $(INSTALL) .
	@$*/$(BIN)/fracas --version
	@touch $@

$(CHECKOUT)/installed: pyproject.toml setup.py | $(CHECKOUT)/pyvenv.cfg
	@echo "Installing the test tools into $(CHECKOUT)."
	@$(CHECKOUT)/$(BIN)/python $(INSTALL) --editable ".[dev]"
	@touch $@

$(BUILT)/pyvenv.cfg $(TIMED)/pyvenv.cfg $(CHECKOUT)/pyvenv.cfg:
	@$(PYTHON) -c "import sys; sys.version_info < (3, 11) and sys.exit( \
		'Fracas needs Python 3.11 or newer. Name one: make PYTHON=python3.12 $(MAKECMDGOALS)')"
	@$(PYTHON) -m venv $(@D)
