//go:build !unix

package server

import (
	"net"
	"syscall"
)

// rawSocket is nil, as a write here may always wait. So each session writes on its own goroutine.
func rawSocket(net.Conn) syscall.RawConn { return nil }

func writeWithoutWaiting(uintptr, []byte) int { return 0 }
