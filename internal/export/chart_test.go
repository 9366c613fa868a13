package export

import (
	"bytes"
	"encoding/binary"
	"testing"

	"moonstone/engine/terrain"
)

func TestAChartHasEachRowAsRunsOfItsLand(t *testing.T) {
	c := &chart{colours: map[uint16]uint16{0: 0xAA, 1: 0xBB}}
	block := make([]byte, 4+3*terrain.BlockSize*terrain.BlockSize)
	binary.LittleEndian.PutUint16(block[4+3*6:], 1) // the tile 6, 0
	if _, err := c.Write(block); err != nil {
		t.Fatal(err)
	}
	shore, plain := []byte{6, 0, 0, 0, 6, 0xAA, 0, 2, 0xBB, 0}, []byte{3, 0, 0, 0, 8, 0xAA, 0}
	want := bytes.Join([][]byte{{8, 0, 8, 0}, shore, shore, bytes.Repeat(plain, 6)}, nil)
	if got := c.encode(); !bytes.Equal(got, want) {
		t.Errorf("got % x\nwant % x", got, want)
	}
}
