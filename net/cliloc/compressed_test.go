package cliloc

import (
	"bytes"
	"encoding/binary"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"
)

// compress works back from the end, where the decoder works forward.
func compress(plain []byte) []byte {
	var queue []byte
	var runs [symbols][]byte
	for _, symbol := range slices.Backward(plain) {
		if place := bytes.IndexByte(queue, symbol); place >= 0 {
			runs[symbol] = append(runs[symbol], byte(place))
			queue = slices.Delete(queue, place, place+1)
		}
		queue = slices.Insert(queue, 0, symbol)
	}
	for place, symbol := range queue {
		runs[symbol] = append(runs[symbol], byte(place))
		slices.Reverse(runs[symbol])
	}
	var ranked []byte
	for _, run := range runs {
		ranked = binary.LittleEndian.AppendUint32(ranked, uint32(len(run)))
	}
	slices.SortStableFunc(runs[:], func(a, b []byte) int { return len(b) - len(a) })
	file, recent := []byte{0, 0, 0, compressedMark}, allSymbols()
	for _, symbol := range append(ranked, slices.Concat(runs[:]...)...) {
		rank := bytes.IndexByte(recent[:], symbol)
		copy(recent[1:], recent[:rank])
		file, recent[0] = append(file, byte(rank)), symbol
	}
	return file
}

func TestTheCompressedFileOfCurrentClientsIsRead(t *testing.T) {
	file := string(compress(Own().Encode()))
	table, err := Read(folderWith(t, file))
	if diff := cmp.Diff(Own(), table); err != nil || diff != "" {
		t.Error(err, diff)
	}
	if _, err := Read(folderWith(t, file[:len(file)-100])); err == nil || !strings.Contains(err.Error(), "cut off") {
		t.Errorf("a cut-off file gave %v", err)
	}
}

func TestAnyBytesComeBackFromCompression(t *testing.T) {
	every := allSymbols()
	rapid.Check(t, func(t *rapid.T) {
		plain := rapid.SliceOf(rapid.Byte()).Draw(t, "plain")
		if rapid.Bool().Draw(t, "with every byte") {
			plain = slices.Concat(every[:], plain, every[:])
		}
		if got := decompress(compress(plain)[compressedHeader:]); !bytes.Equal(got, plain) {
			t.Fatalf("got %v", got)
		}
	})
}
