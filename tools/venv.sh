#!/bin/sh
# Usage: venv.sh PYTHON FOLDER. Makes a virtual environment that has pip.
set -eu
python=$1
folder=$2

"$python" -c 'import sys; sys.exit(sys.version_info < (3, 11))' || {
    echo "Fracas needs Python 3.11 or newer. Name one, as in: make PYTHON=python3.12" >&2
    exit 1
}

if "$python" -c 'import ensurepip' 2>/dev/null; then
    exec "$python" -m venv "$folder"
fi

# Debian and Ubuntu leave ensurepip out. The pip that it would install can be fetched without root.
"$python" -m venv --without-pip "$folder"
cd "$folder"
fetch() { apt-get -qq download python3-pip-whl 2>/dev/null; }
fetch || { apt-get -qq update && fetch; } || {
    echo "This Python cannot set up pip. Install the package python3-venv, then try again." >&2
    exit 1
}
dpkg-deb --extract python3-pip-whl_*.deb unpacked
wheel=$(echo unpacked/usr/share/python-wheels/pip-*.whl)
bin/python "$wheel/pip" install --quiet --no-index "$wheel"
rm -r unpacked python3-pip-whl_*.deb
