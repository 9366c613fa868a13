package components

import (
	"moonstone/engine/ecs"
	"moonstone/engine/random"
	"moonstone/engine/store/record"
)

// Serial names a mobile or an item on the wire, and those or a record in Lua and on disk. 0 names nothing.
type Serial uint32

var _ = builtIn(func(s *Store) {
	// It is the key of an entity's record, and so not in it.
	s.Serial = Declare(s, Declaration[Serial]{Name: "serial", Transient: true, Split: SplitStay, Merge: MergeAlways})
})

// Each entity has a random stream, which its serial seeds.
var _ = builtIn(func(s *Store) {
	s.Random = Declare(s, Declaration[random.Stream]{
		Name: "random", Version: 1,
		Fields: func(f *record.Fields, stream *random.Stream) { record.Int(f, "state", stream) },
		Split:  SplitStay, Merge: MergeAlways,
	})
})

const (
	firstMobile Serial = 1
	firstItem   Serial = 0x40000000
	lastItem    Serial = 0x7FFFFFFF
	firstRecord Serial = 0x80000000
	lastRecord  Serial = 0xBFFFFFFF
)

// IsItem reports whether the serial is in the items' range.
func (s Serial) IsItem() bool { return s >= firstItem && s <= lastItem }

// IsRecord reports whether the serial is in the range of the entities that are neither mobile nor item.
func (s Serial) IsRecord() bool { return s >= firstRecord && s <= lastRecord }

// IsValid reports whether the serial is in the mobiles' range or the items'.
func (s Serial) IsValid() bool { return s >= firstMobile && s <= lastItem }

// Issued is how far the ranges of serials have been used.
type Issued struct{ Mobile, Item, Record Serial }

const serialsPerPage = 1024

// serialTable maps one range of serials to entities. Serials are issued in order, so a retired one
// is not seen again until a billion others have been used; pages are freed as they empty, so memory
// follows the living.
type serialTable struct {
	first, last Serial
	issued      Serial // the latest
	pages       []*serialPage
	reserved    map[Serial]bool
}

type serialPage struct {
	entities [serialsPerPage]ecs.Entity
	used     int
}

// latest is just before the range while none has been issued, so that one may count on from it.
func (t *serialTable) latest() Serial { return max(t.issued, t.first-1) }

func (t *serialTable) nextFree() Serial {
	for {
		if t.issued++; t.issued < t.first || t.issued > t.last {
			t.issued = t.first
		}
		if t.get(t.issued).IsZero() && !t.reserved[t.issued] {
			return t.issued
		}
	}
}

func (t *serialTable) locate(serial Serial) (page, slot int) {
	offset := serial - t.first
	return int(offset / serialsPerPage), int(offset % serialsPerPage)
}

// entry is where the serial's entity is kept, or nil.
func (t *serialTable) entry(serial Serial) *ecs.Entity {
	page, slot := t.locate(serial)
	if page >= len(t.pages) || t.pages[page] == nil {
		return nil
	}
	return &t.pages[page].entities[slot]
}

func (t *serialTable) get(serial Serial) ecs.Entity {
	if e := t.entry(serial); e != nil {
		return *e
	}
	return ecs.Entity{}
}

func (t *serialTable) set(serial Serial, e ecs.Entity) {
	page, slot := t.locate(serial)
	for page >= len(t.pages) {
		t.pages = append(t.pages, nil)
	}
	if t.pages[page] == nil {
		t.pages[page] = &serialPage{}
	}
	t.pages[page].entities[slot] = e
	t.pages[page].used++
}

func (t *serialTable) clear(serial Serial) {
	page, slot := t.locate(serial)
	t.pages[page].entities[slot] = ecs.Entity{}
	if t.pages[page].used--; t.pages[page].used == 0 {
		t.pages[page] = nil
	}
}

func (t *serialTable) reserve(serial Serial) {
	if t.reserved == nil {
		t.reserved = map[Serial]bool{}
	}
	t.reserved[serial] = true
}
