package save

import (
	"errors"
	"strings"
	"testing"
	"time"

	"moonstone/components"
	"moonstone/content/template"
	"moonstone/engine/ecs"
	"moonstone/engine/store"
	"moonstone/engine/store/record"
	"moonstone/engine/tick"
	"moonstone/systems/kind"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// life loads the world of a folder into a store that declare has added to, runs play, and saves.
func life(t *testing.T, dir string, declare func(*components.Store), play func(*System, Loaded)) {
	t.Helper()
	file, err := store.Open(dir, Versions())
	must(t, err)
	defer file.Close()
	world := components.NewStore(1)
	declare(world)
	s := New(Config{
		File: file, Store: world, Kinds: kind.New(world, &template.Catalog{}, nil), World: world.World.Create(),
		Clock: tick.NewClock(time.Time{}, time.Second),
	})
	defer s.Close()
	loaded, err := s.Load()
	must(t, err)
	play(s, loaded)
	must(t, s.Finish())
}

type thirst struct{ drops, cups, mood int }

const first = components.Serial(0x40000000)

func TestAComponentOutlivesChangesOfItsFieldsAndItsOwnAbsence(t *testing.T) {
	dir := t.TempDir()
	var thirsts *ecs.Map[thirst]
	declare := func(version int, fields func(*record.Fields, *thirst), migrate func(record.Values)) func(*components.Store) {
		return func(s *components.Store) {
			thirsts = ecs.Register[thirst](s.World, "thirst")
			components.Save(s, thirsts, version, fields).Migrations[2] = migrate
		}
	}
	one := declare(1, func(f *record.Fields, v *thirst) {
		record.Int(f, "drops", &v.drops)
		record.Int(f, "dropped_later", &v.mood)
	}, nil)
	three := declare(3, func(f *record.Fields, v *thirst) {
		record.Int(f, "mood", &v.mood)
		record.Int(f, "cups", &v.cups)
	}, func(v record.Values) { v["cups"] = v["drops"].(int64) / 100 })
	none := func(*components.Store) {}
	expectCups := func(s *System) {
		t.Helper()
		if got := thirsts.Get(s.Store.Find(first)); got == nil || *got != (thirst{cups: 3}) {
			t.Errorf("the component is %+v", got)
		}
	}

	life(t, dir, one, func(s *System, _ Loaded) { thirsts.Set(s.Store.CreateItem(), thirst{drops: 300, mood: 9}) })
	life(t, dir, none, func(s *System, _ Loaded) { s.Store.Item.Edit(s.Store.Find(first)).Hue = 5 })
	life(t, dir, none, func(s *System, _ Loaded) {
		three(s.Store)
		s.Adopt()
		expectCups(s)
	})
	life(t, dir, three, func(s *System, _ Loaded) { expectCups(s) })
}

func TestAWorldWithANewerVersionOfAFeaturesComponentIsRefused(t *testing.T) {
	dir := t.TempDir()
	declare := func(s *components.Store, version int) {
		components.Declare(s, components.Declaration[int]{Name: "mood", Version: version, Fields: func(f *record.Fields, v *int) { record.Int(f, "mood", v) }})
	}
	life(t, dir, func(s *components.Store) { declare(s, 2) }, func(*System, Loaded) {})
	file, err := store.Open(dir, Versions())
	must(t, err)
	defer file.Close()
	world := components.NewStore(1)
	declare(world, 1)
	s := New(Config{File: file, Store: world, World: world.World.Create(), Clock: tick.NewClock(time.Time{}, time.Second)})
	defer s.Close()
	if err := s.Read(); !errors.Is(err, store.ErrNewer) {
		t.Errorf("reading it gives %v", err)
	}
}

func TestARecordThatCannotBeReadIsKeptAndListed(t *testing.T) {
	dir, none := t.TempDir(), func(*components.Store) {}
	life(t, dir, none, func(s *System, _ Loaded) {
		s.Store.CreateItem()
		s.Store.CreateItem()
		must(t, s.Checkpoint())
		_, err := s.File.DB().Exec("UPDATE entities SET data = x'7f7f' WHERE serial = ?", int64(first))
		must(t, err)
	})
	for range 2 {
		life(t, dir, none, func(s *System, loaded Loaded) {
			if len(loaded.Aside[errDamaged.Error()]) != 1 || !s.Store.Find(first).IsZero() || s.Store.Find(first+1).IsZero() {
				t.Errorf("set aside: %v", loaded.Aside)
			}
		})
	}
}

func FuzzARecordIsSplitWithoutLoss(f *testing.F) {
	f.Add(string(piece{1, []byte("data")}.appendTo(nil)))
	f.Add("\x00\xff\xff\xff\xff\xff\xff\xff\xff\xff\x01")
	f.Fuzz(func(t *testing.T, data string) {
		pieces, _ := (&codec{layouts: make([]store.Layout, 2)}).split(nil, []byte(data))
		for _, p := range pieces {
			if p.layout >= 2 || !strings.Contains(data, string(p.data)) {
				t.Errorf("%q gave %v", data, p)
			}
		}
	})
}
