#!/bin/sh
set -eu
sh "$(dirname "$0")/../project.sh"
