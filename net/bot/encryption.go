package bot

import (
	"crypto/cipher"
	"io"
	"net"

	"moonstone/internal/uocrypt"
)

// encryptedConn is a connection from after its seed.
type encryptedConn struct {
	net.Conn
	in  io.Reader
	out io.Writer
}

func (c encryptedConn) Read(p []byte) (int, error)  { return c.in.Read(p) }
func (c encryptedConn) Write(p []byte) (int, error) { return c.out.Write(p) }

func encryptGame(conn net.Conn, key uint32) net.Conn {
	fromClient, fromServer := uocrypt.Game(key)
	return encryptedConn{conn, cipher.StreamReader{S: fromServer, R: conn}, cipher.StreamWriter{S: fromClient, W: conn}}
}

func (o *Options) encryptLogin(conn net.Conn, seed uint32) net.Conn {
	return encryptedConn{conn, conn, cipher.StreamWriter{S: uocrypt.Login(seed, o.Version), W: conn}}
}
