package cliloc

import (
	"cmp"
	"encoding/binary"
	"slices"
)

// Clients from 7.0.104 have a file of 4 bytes that end in the mark, and then two codes, one over the other.
const (
	compressedHeader = 4
	compressedMark   = 0x8E
	symbols          = 256
	countsBytes      = 4 * symbols
)

// decompress gives nil for damaged data. What it gives is always shorter than the data.
func decompress(data []byte) []byte { return undoSortedRanks(undoMoveToFront(data)) }

func allSymbols() (list [symbols]byte) {
	for i := range list {
		list[i] = byte(i)
	}
	return list
}

func undoMoveToFront(ranks []byte) []byte {
	recent, plain := allSymbols(), make([]byte, len(ranks))
	for i, rank := range ranks {
		plain[i] = recent[rank]
		copy(recent[1:], recent[:rank])
		recent[0] = plain[i]
	}
	return plain
}

// undoSortedRanks reads how often each byte occurs, and then a run for each, the commonest first.
// The bytes wait in a queue, in the order of their next occurrence. A run is its byte's first place
// in the queue, and then the place to which it goes back after each occurrence but the last.
func undoSortedRanks(data []byte) []byte {
	if len(data) < countsBytes {
		return nil
	}
	count := func(symbol byte) int { return int(binary.LittleEndian.Uint32(data[4*int(symbol):])) }
	commonest := allSymbols()
	slices.SortStableFunc(commonest[:], func(a, b byte) int { return cmp.Compare(count(b), count(a)) })

	var runs [symbols][]byte
	queue, rest, total := allSymbols(), data[countsBytes:], 0
	for _, symbol := range commonest {
		n := count(symbol)
		if n > len(rest) {
			return nil
		}
		if n > 0 {
			queue[rest[0]], runs[symbol] = symbol, rest[1:n]
			rest, total = rest[n:], total+n
		}
	}
	plain := make([]byte, total)
	for i := range plain {
		symbol, place := queue[0], symbols-1
		if run := runs[symbol]; len(run) > 0 {
			place, runs[symbol] = int(run[0]), run[1:]
		}
		copy(queue[:place], queue[1:])
		plain[i], queue[place] = symbol, symbol
	}
	return plain
}
