package main

import "moonstone/cmd/moonstone/shard"

// startConsole takes commands from standard input.
func startConsole(*environment, *shard.Shard) {}
