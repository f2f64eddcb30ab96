#!/usr/bin/env bash
# Builds a stand-in for the official Python, Redis and nginx images, on a machine that reaches
# Debian's packages but no image registry. Needs root and debootstrap.
#
#   tests/compose/debian.sh IMAGE
#
# One image plays all three parts. It has Python 3.13 and Redis 8, as the defaults do, with the
# users, folders and command names that docker-compose.yml relies on, and no compiler.
set -euo pipefail

image=$1
root=$(mktemp -d)
trap 'rm -rf --one-file-system "$root"' EXIT
chmod 755 "$root"

debootstrap --variant=minbase --include=python3,python3-venv,redis-server,nginx trixie "$root"
rm -rf "$root"/var/cache/apt "$root"/var/lib/apt/lists "$root"/usr/share/{doc,info,locale,man}
ln -s /usr/bin/python3 "$root/usr/local/bin/python"
chroot "$root" install -d -o redis -g redis /data

tar -C "$root" -c . | docker import \
  --change 'ENV PATH=/usr/local/sbin:/usr/local/bin:/usr/sbin:/usr/bin' \
  - "$image"
