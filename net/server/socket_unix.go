//go:build unix

package server

import (
	"net"
	"syscall"
)

// rawSocket is the descriptor of a plain TCP connection, or nil for any other.
func rawSocket(conn net.Conn) syscall.RawConn {
	if tcp, ok := conn.(*net.TCPConn); ok {
		if socket, err := tcp.SyscallConn(); err == nil {
			return socket
		}
	}
	return nil
}

// writeWithoutWaiting returns how many bytes the socket took. Go's sockets are non-blocking.
func writeWithoutWaiting(fd uintptr, b []byte) int {
	n, err := syscall.Write(int(fd), b)
	if err != nil {
		return 0
	}
	return n
}
