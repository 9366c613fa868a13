package server

import (
	"context"
	"encoding/binary"
	"time"

	"moonstone/net/uo"
)

// keptBufferBytes is the size past which a mostly empty buffer is let go.
const keptBufferBytes = 32 << 10

func (s *Session) askForWrite() {
	if s.sender == nil {
		s.wakeWriter()
	} else if !s.listed.Swap(true) {
		s.sender.add(s)
	}
}

func (s *Session) wakeWriter() {
	select {
	case s.wake <- struct{}{}:
	default:
	}
}

// emptied readies a buffer for reuse, unless a crowd has left it far larger than it need be.
func emptied(b []byte) []byte {
	if cap(b) > keptBufferBytes && len(b) < cap(b)/8 {
		return nil
	}
	return b[:0]
}

// writeAll is the session's own writer, which may wait for the client. It writes what the sender
// leaves, and the last bytes.
func (s *Session) writeAll() error {
	c := s.conn
	defer context.AfterFunc(s.open, s.wakeWriter)() // a select would cost each write more
	for last := false; !last; {
		<-s.wake
		last = s.Closed()
		if err := s.writeFlushed(); err != nil {
			return err
		}
	}
	if c.closeWrite() {
		select {
		case <-c.ctx.Done():
		case <-time.After(c.server.config.WriteTimeout):
			return ErrWriteTimeout
		}
	}
	return s.Err()
}

func (s *Session) writeFlushed() error {
	s.writing.Lock()
	defer s.writing.Unlock()
	if err := s.writeRest(); err != nil {
		return err
	}
	s.rest = s.takeFlushed(s.rest)
	return s.writeRest()
}

// writeRest finishes the batch in hand, if there is one. After an error it stays, which keeps the sender off.
func (s *Session) writeRest() error {
	if len(s.rest) == 0 {
		return nil
	}
	c := s.conn
	if err := c.conn.SetWriteDeadline(s.batchAt.Add(c.server.config.WriteTimeout)); err != nil {
		return err
	}
	if err := c.write(s.rest); err != nil {
		return err
	}
	s.rest = emptied(s.rest)
	s.unwritten.Add(-int64(len(s.batch)))
	return nil
}

// takeFlushed makes a batch of what has been flushed, and puts it in an empty buffer as the wire carries it.
func (s *Session) takeFlushed(wire []byte) []byte {
	s.mu.Lock()
	s.batch, s.batchAt, s.queued = s.queued, s.flushedAt, emptied(s.batch)
	s.mu.Unlock()
	return s.conn.encrypt(compressBatch(wire, s.batch))
}

func compressBatch(dst, batch []byte) []byte {
	for len(batch) > 0 {
		prefix := binary.LittleEndian.Uint32(batch)
		end := prefixBytes + int(prefix&^compressed)
		if prefix&compressed != 0 {
			dst = append(dst, batch[prefixBytes:end]...)
		} else {
			dst = uo.Compress(dst, batch[prefixBytes:end])
		}
		batch = batch[end:]
	}
	return dst
}
