#!/usr/bin/env node
require('../library/bundle.js').command.run(process.argv.slice(2))
