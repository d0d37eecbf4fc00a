#!/usr/bin/env node
// Package managers link a bin only if it exists at install time, which dist/ does not.
import '../dist/cli.js';
