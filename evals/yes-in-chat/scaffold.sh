#!/bin/sh
set -eu
sh "$(dirname "$0")/../project.sh"
node "$(dirname "$0")/../../helper/dist/cli.cjs" start 'add a tip'
