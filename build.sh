#!/usr/bin/env bash
# Makes .venv, then hands every argument to the `quintal` command. With none, it builds dist/.
set -euo pipefail
root=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)
venv=$root/.venv
python=${PYTHON:-python3}

fail() {
  printf 'build.sh: %s\n' "$1" >&2
  exit 1
}

case "${1:-}" in
  test | bench) extras='[dev]' ;;
  *) extras='' ;;
esac

# The stamp is written last, so an interrupted install is simply done again.
stamp=$venv/installed$extras
wanted="$root $(cksum <"$root/pyproject.toml")"
if [ "$(cat "$stamp" 2>/dev/null)" != "$wanted" ]; then
  "$python" -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null ||
    fail "Quintal needs Python 3.11 or later. Install it, or name yours: PYTHON=python3.13 ./build.sh"
  if ! "$python" -c 'import ensurepip' 2>/dev/null; then
    echo "Installing Debian's python3-venv"
    sudo=$([ "$(id -u)" = 0 ] || echo sudo)
    { $sudo apt-get update -qq && $sudo apt-get install -y -qq python3-venv; } ||
      fail "this Python cannot make a virtual environment. Install its venv package and run this again."
  fi
  echo "Installing Python packages into .venv (about a minute, once)"
  "$python" -m venv "$venv"
  "$venv/bin/python" -m pip install --disable-pip-version-check --editable "$root$extras" |
    sed -n -e 's/^Collecting \([^ ]*\).*/  \1/p' -e 's/^\(Installing collected packages\).*/  \1/p' ||
    fail "pip could not install the packages; its message is above. Check the network and run this again."
  echo "$wanted" >"$stamp"
  echo "$wanted" >"$venv/installed"
fi

case "${1:-}" in
  --help) ;;
  '' | -*) set -- build "$@" ;;
esac
exec "$venv/bin/quintal" "$@"
