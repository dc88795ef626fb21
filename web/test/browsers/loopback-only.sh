#!/bin/sh
# Runs a command in a network namespace that has only loopback. Left alone, these browsers contact their vendors' servers.
exec unshare --map-root-user --net sh -c 'ip link set lo up && exec "$@"' sh "$@"
