# Sourced by scripts/run and scripts/test.

cd "$(dirname "$0")/.."

is_built() {
  [ -f pwa/dist/licences.txt ] &&
    [ -z "$(find pwa/js pwa/css pwa/data pwa/index.html scripts/build.js -newer pwa/dist/licences.txt)" ]
}

# Usage: install_environment NAME PIP_ARGUMENTS...
# Installs into .venv, unless that was done already for the present dependencies and source.
install_environment() {
  local stamp=".venv/installed-$1" wanted
  shift
  wanted=$(cat pyproject.toml package-lock.json scripts/build_hook.py | cksum)
  if [ -f "$stamp" ] && [ "$(cat "$stamp")" = "$wanted" ]; then
    is_built && return
    # Installing builds the phone app too, but this is quicker and needs no network.
    [ -d node_modules/esbuild ] && node scripts/build.js && return
  fi
  if [ ! -x .venv/bin/pip ]; then
    "${PYTHON:-python3}" -c 'import sys; sys.exit(sys.version_info < (3, 11))' || {
      echo "Spymaster needs Python 3.11 or newer. Set PYTHON to one." >&2
      exit 1
    }
    "${PYTHON:-python3}" -m venv .venv
  fi
  echo "Installing into .venv. This takes a minute or two, once." >&2
  .venv/bin/python -m pip install --quiet "pip>=25.1"
  .venv/bin/python -m pip install --quiet "$@"
  echo "$wanted" >"$stamp"
}
