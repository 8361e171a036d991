#!/usr/bin/env node
require('./full.cjs').runCli();
