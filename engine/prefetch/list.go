package prefetch

import "unsafe"

// LineBytes is the size of a line of the cache.
const LineBytes = 64

// List gathers places to fetch. A prefetch does wait for its address to be translated, which in a large
// heap takes about as long as the fetch. Only those that follow each other closely wait together.
type List struct{ places []unsafe.Pointer }

func (l *List) add(p unsafe.Pointer) { l.places = append(l.places, p) }

// Fetch starts all the places on their way into the cache, and empties the list.
func (l *List) Fetch() {
	lines(unsafe.SliceData(l.places), len(l.places))
	l.places = l.places[:0]
}

// Want notes what p points to, if anything.
func Want[T any](l *List, p *T) {
	if p != nil {
		l.add(unsafe.Pointer(p))
	}
}

// WantAll notes the memory of a slice, or its first few lines. Past those, the processor sees for itself
// what is coming.
func WantAll[T any](l *List, items []T) {
	const linesMax = 6
	if len(items) == 0 {
		return
	}
	first, size := unsafe.Pointer(&items[0]), min(uintptr(len(items))*unsafe.Sizeof(items[0]), linesMax*LineBytes)
	l.add(first)
	for at := LineBytes - uintptr(first)%LineBytes; at < size; at += LineBytes {
		l.add(unsafe.Add(first, at))
	}
}
