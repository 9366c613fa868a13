package shard

import (
	"flag"
	"fmt"
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/google/go-cmp/cmp"

	"moonstone/components"
	"moonstone/engine/ecs"
	"moonstone/engine/store/record"
)

var update = flag.Bool("update", false, "add new versions to testdata/layouts.txt")

// wholeStore has the components of every feature.
func wholeStore(t *testing.T) *components.Store {
	config, _ := Read(fstest.MapFS{})
	config.Land = GeneratedLand(1)
	s := New(config)
	t.Cleanup(func() { _ = s.Close() })
	return s.Store
}

func TestEveryComponentIsDeclared(t *testing.T) {
	s := wholeStore(t)
	for _, c := range s.World.Components() {
		if !s.IsDeclared(c) {
			t.Errorf("the component %q would be lost at a restart or a merge: make it with components.Declare", c.Name())
		}
	}
}

func TestEveryFieldOfASavedComponentComesBack(t *testing.T) {
	s := wholeStore(t)
	for _, saved := range s.Saved() {
		from, direct, byName := s.World.Create(saved.Component), s.World.Create(saved.Component), s.World.Create(saved.Component)
		(&filler{store: s}).fill(t, reflect.ValueOf(saved.Value(from)).Elem())
		on := func(e ecs.Entity) func(*record.Fields) { return func(f *record.Fields) { saved.Fields(f, e) } }

		var f record.Fields
		data := f.Append(nil, on(from))
		values, err := record.Parse(record.Describe(on(ecs.Entity{})), data)
		if err != nil || f.Read(data, on(direct)) != nil || f.Assign(values, on(byName)) != nil {
			t.Fatalf("%s cannot read what it wrote", saved.Name())
		}
		for _, e := range []ecs.Entity{direct, byName} {
			if diff := cmp.Diff(saved.Value(from), saved.Value(e), cmp.Exporter(func(reflect.Type) bool { return true })); diff != "" {
				t.Errorf("%s loses a field: save it, or tag it `saved:\"no\"`:\n%s", saved.Name(), diff)
			}
		}
	}
}

// filler gives each saved field a value of its own.
type filler struct {
	store *components.Store
	count int
}

func (f *filler) fill(t *testing.T, v reflect.Value) {
	f.count++
	switch target := v.Addr().Interface().(type) {
	case *components.Symbol:
		*target = f.store.Symbols.Of(fmt.Sprint("id", f.count))
		return
	case *ecs.Entity:
		*target = f.store.CreateItem()
		return
	case *components.Props:
		*target = components.Props{"text": "a\x00\xff", "number": -1.5, "no": false}
		return
	}
	switch kind := v.Kind(); {
	case kind == reflect.Struct:
		for i := range v.NumField() {
			if v.Type().Field(i).Tag.Get("saved") != "no" {
				f.fill(t, reflect.NewAt(v.Field(i).Type(), v.Field(i).Addr().UnsafePointer()).Elem()) // which may be unexported
			}
		}
	case kind == reflect.Slice || kind == reflect.Array:
		if kind == reflect.Slice {
			v.Set(reflect.MakeSlice(v.Type(), 2, 2))
		}
		for i := range v.Len() {
			f.fill(t, v.Index(i))
		}
	case kind == reflect.Bool:
		v.SetBool(true)
	case kind == reflect.String:
		v.SetString(fmt.Sprint("text", f.count))
	case v.CanInt():
		v.SetInt(-int64(f.count))
	case v.CanUint():
		v.SetUint(^uint64(f.count))
	case v.CanFloat():
		v.SetFloat(float64(f.count) / 4)
	default:
		t.Fatalf("teach this test to fill a %v", v.Type())
	}
}

func TestAVersionNeverChangesItsFields(t *testing.T) {
	const path = "testdata/layouts.txt"
	text, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	known := strings.Split(strings.TrimSpace(strings.ReplaceAll(string(text), "\r", "")), "\n")
	for _, saved := range wholeStore(t).Saved() {
		head := fmt.Sprintf("%s %d:", saved.Name(), saved.Version)
		line := strings.Join(append([]string{head}, record.Describe(func(f *record.Fields) { saved.Fields(f, ecs.Entity{}) })...), " ")
		switch i := slices.IndexFunc(known, func(l string) bool { return strings.HasPrefix(l, head) }); {
		case i >= 0 && known[i] != line:
			t.Errorf("saved worlds have\n%s\nso raise the version for\n%s", known[i], line)
		case i < 0 && !*update:
			t.Errorf("%s is new: run go test ./shard -update", head)
		case i < 0:
			known = append(known, line)
		}
	}
	if *update {
		if err := os.WriteFile(path, []byte(strings.Join(known, "\n")+"\n"), 0o666); err != nil {
			t.Fatal(err)
		}
	}
}
