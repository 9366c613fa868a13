package uo

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"
	"strconv"
	"testing"
	"testing/iotest"

	"moonstone/internal/sharedtest"
)

func TestTablesMatchTheReference(t *testing.T) {
	for id, row := range sharedtest.Rows(t, "reference/packet-lengths.tsv") {
		if got := strconv.Itoa(Length(byte(id), Latest)); got != row[1] {
			t.Errorf("packet %s has length %s, want %s", row[0], got, row[1])
		}
	}
	for symbol, row := range sharedtest.Rows(t, "reference/huffman.tsv") {
		if c := codes[symbol]; fmt.Sprintf("%d 0x%03X", c.bits, c.code) != row[1]+" "+row[2] {
			t.Errorf("symbol %d is %v, want %v", symbol, c, row)
		}
	}
}

func TestLengthsChangeAtTheirGates(t *testing.T) {
	for _, c := range []struct {
		id     byte
		before Version
		want   int
	}{
		{0x24, v7(8, 0), 7}, {0x99, v7(8, 0), 26}, {0xBA, v7(8, 0), 6}, {0xF3, v7(8, 0), 24},
		{0xF2, v7(8, 0), Variable}, {0xFB, v7(63, 0), Variable}, {0xD5, v7(103, 0), Variable},
	} {
		before, after := Length(c.id, c.before), Length(c.id, v7(c.before.Revision+1, 0))
		if before != c.want || after != Length(c.id, Latest) {
			t.Errorf("%02X goes from %d to %d after %v", c.id, before, after, c.before)
		}
	}
}

func TestCompressionMatchesTheVectors(t *testing.T) {
	for plain, want := range map[string]string{"55": "4468", "7300": "7634", "B900FF92DB": "B30C59E4CBA0"} {
		if got := Compress(nil, spell(plain)); !bytes.Equal(got, spell(want)) {
			t.Errorf("%s became %X, want %s", plain, got, want)
		}
	}
}

// The decompressor has no error for a bad code because there is none.
func TestEveryRunOfBitsStartsWithACode(t *testing.T) {
	for bits, entry := range symbols {
		if entry.bits == 0 {
			t.Fatalf("%011b starts with no code", bits)
		}
	}
}

func TestPacketsAreReadAsSoonAsTheirLastByteComes(t *testing.T) {
	var socket bytes.Buffer
	in := bufio.NewReader(NewDecompressor(iotest.OneByteReader(&socket)))
	for _, c := range serverLayouts {
		want := spell(c.bytes)
		socket.Write(Compress(nil, want))
		if got, err := ReadFrame(in, nil, c.version, MaxLength); err != nil || !bytes.Equal(got, want) {
			t.Fatalf("%T: got % X, %v", c.packet, got, err)
		}
	}
}

func TestImpossibleLengthsAreRefusedBeforeTheBody(t *testing.T) {
	for _, text := range []string{"AD 0000", "AD 0002", "AD 0065", "D9"} {
		if _, err := ReadFrame(bufio.NewReader(bytes.NewReader(spell(text))), nil, Latest, 100); !errors.Is(err, ErrFraming) {
			t.Errorf("%s: %v", text, err)
		}
	}
}

func FuzzReadFrame(f *testing.F) {
	f.Add(spell("73 00 BF 0005 0001 AD 0000"), uint8(9))
	f.Fuzz(func(t *testing.T, stream []byte, revision uint8) {
		in := bufio.NewReader(iotest.HalfReader(bytes.NewReader(stream)))
		for {
			frame, err := ReadFrame(in, nil, v7(uint32(revision), 0), 300)
			if err != nil {
				return
			}
			if len(frame) == 0 || len(frame) > 300 || !bytes.HasPrefix(stream, frame) {
				t.Fatalf("frame % X does not start % X", frame, stream)
			}
			stream = stream[len(frame):]
		}
	})
}

func FuzzDecompressor(f *testing.F) {
	every := make([]byte, 256)
	for i := range every {
		every[i] = byte(i)
	}
	f.Add(every)
	f.Fuzz(func(t *testing.T, data []byte) {
		whole, _ := io.ReadAll(NewDecompressor(bytes.NewReader(data)))
		split, _ := io.ReadAll(iotest.OneByteReader(NewDecompressor(iotest.OneByteReader(bytes.NewReader(data)))))
		if !bytes.Equal(whole, split) {
			t.Fatalf("% X whole, % X split", whole, split)
		}
		half := len(data) / 2
		back, err := io.ReadAll(NewDecompressor(bytes.NewReader(Compress(Compress(nil, data[:half]), data[half:]))))
		if err != nil || !bytes.Equal(back, data) {
			t.Fatalf("came back as % X, %v", back, err)
		}
	})
}

func BenchmarkCompress(b *testing.B) {
	packet, buf := dressed.Append(nil, Latest), make([]byte, 0, 128)
	b.SetBytes(int64(len(packet)))
	for b.Loop() {
		buf = Compress(buf[:0], packet)
	}
}
