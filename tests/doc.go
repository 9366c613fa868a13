// Package tests plays the shard from outside: a real server, real sockets and real scripts.
package tests
