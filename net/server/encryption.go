package server

import (
	"bufio"
	"crypto/cipher"
	"encoding/binary"

	"moonstone/internal/uocrypt"
	"moonstone/net/uo"
)

// detectLoginCipher has what follows a seed decrypted, if it is an account login under the keys of
// the version that came with the seed. Only those keys are tried, so garbage costs at most one packet's XOR.
func (c *connection) detectLoginCipher(seed uint32) error {
	first, err := c.in.Peek(1)
	if err != nil || c.decryptedLogin(seed, first)[0] != uo.AccountLoginID {
		return err
	}
	// The first byte of the key stream follows from the seed alone, and may leave a valid id.
	packet, err := c.in.Peek(uo.Length(uo.AccountLoginID, c.version))
	if err != nil {
		return err
	}
	// The keys of a near version spoil only the later bytes, so the password's field must end as well as the name's.
	const nameEnd, passwordEnd = 30, 60
	plain := c.decryptedLogin(seed, packet)
	if text := textBytes(plain); text > textBytes(packet) && (plain[nameEnd]|plain[passwordEnd] == 0 || text >= passwordEnd) {
		c.decrypt(uocrypt.Login(seed, c.version))
	}
	return nil
}

func (c *connection) decryptedLogin(seed uint32, start []byte) []byte {
	plain := make([]byte, len(start))
	uocrypt.Login(seed, c.version).XORKeyStream(plain, start)
	return plain
}

// textBytes counts ASCII text and padding, which nearly all of a login is, and three eighths of noise.
func textBytes(packet []byte) (count int) {
	for _, b := range packet {
		if b == 0 || b >= ' ' && b <= '~' {
			count++
		}
	}
	return count
}

// readBareSeed takes a seed of four bytes. If it is the relay key of an encrypted login, the rest of the
// connection is encrypted both ways. So only a client that has given a good password costs a Twofish key.
func (c *connection) readBareSeed(seed []byte) error {
	key := binary.BigEndian.Uint32(seed)
	_, err := c.in.Discard(bareSeedBytes)
	if c.server.keys.encrypted(key) {
		var fromClient cipher.Stream
		fromClient, c.out = uocrypt.Game(key)
		c.decrypt(fromClient)
	}
	return err
}

func (c *connection) decrypt(stream cipher.Stream) {
	c.in, c.encrypted = bufio.NewReaderSize(cipher.StreamReader{S: stream, R: c.raw}, readBufferBytes), true
}
