#!/bin/sh
# Usage: chromium.sh VENV_BIN. Makes sure that the browser tests have a Chromium.
set -eu

for name in chromium chromium-browser google-chrome; do
    command -v "$name" >/dev/null && exit
done

# Only Debian itself: Ubuntu's package of that name is a stub for a snap.
if [ "$(id -u)" = 0 ] && grep -qsx ID=debian /etc/os-release; then
    apt-get -qq update
    DEBIAN_FRONTEND=noninteractive apt-get -qq install --no-install-recommends chromium fonts-dejavu-core
else
    "$1/playwright" install chromium
fi
