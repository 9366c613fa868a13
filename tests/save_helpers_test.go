package tests

import (
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"moonstone/components"
	"moonstone/engine/ecs"
	"moonstone/engine/store"
	"moonstone/systems/save"
	"moonstone/tests/shardtest"
)

func mustSave(tb testing.TB, err error) {
	tb.Helper()
	if err != nil {
		tb.Fatal(err)
	}
}

// copyOfWorld writes a checkpoint, and copies the file as a crash would then leave it.
func copyOfWorld(w *shardtest.World) string {
	path := filepath.Join(w.T.TempDir(), store.Name)
	mustSave(w.T, w.Saver.Checkpoint())
	mustSave(w.T, w.File.Backup(w.T.Context(), path))
	return path
}

// crashTo starts the shard again from a copy, which it uses up.
func crashTo(w *shardtest.World, checkpoint string) {
	w.Stop()
	mustSave(w.T, os.Rename(checkpoint, filepath.Join(w.Options.Dir, store.Name)))
	w.Start(0)
}

// readSaved writes a checkpoint, and reads the file.
func readSaved(w *shardtest.World) (*components.Store, ecs.Entity) {
	mustSave(w.T, w.Saver.Checkpoint())
	return readFile(w.T, w.File)
}

// readFile is what a file holds, with the entity of the world's props.
func readFile(tb testing.TB, file *store.File) (*components.Store, ecs.Entity) {
	saved := components.NewStore(0)
	reader := save.New(save.Config{File: file, Store: saved, World: saved.World.Create()})
	defer reader.Close()
	mustSave(tb, reader.Read())
	return saved, reader.World
}

// describeWorld writes out each entity by reflection, so as to owe nothing to the way it is saved.
// Unless exact, it leaves out what may lag, and the features' own components, which readFile does not know.
func describeWorld(s *components.Store, world ecs.Entity, exact bool) map[components.Serial]string {
	described := map[components.Serial]string{0: "map[]"}
	if props := s.Props.Get(world); props != nil {
		described[0] = fmt.Sprint(*props)
	}
	if ambience := s.Ambience.Get(world); ambience != nil {
		described[0] += fmt.Sprint(*ambience)
	}
	builtIn := save.Versions()
	for _, e := range s.World.Query(s.Serial).Entities() {
		var text strings.Builder
		for _, saved := range s.Saved() {
			_, scripted := saved.Component.(*ecs.Record)
			lags := !scripted && builtIn[saved.Name()] == 0 || saved.Name() == "random" || saved.Name() == "position" && s.Mind.Has(e)
			if value := saved.Value(e); value != nil && (exact || !lags) {
				fmt.Fprintf(&text, " %s=", saved.Name())
				describeValue(&text, s, reflect.ValueOf(value).Elem())
			}
		}
		described[s.SerialOf(e)] = text.String()
	}
	return described
}

func describeValue(text *strings.Builder, s *components.Store, v reflect.Value) {
	switch value := v.Interface().(type) {
	case components.Symbol:
		text.WriteString(s.Symbols.ID(value))
		return
	case ecs.Entity:
		fmt.Fprint(text, s.SerialOf(value))
		return
	}
	switch v.Kind() {
	case reflect.Struct:
		for i := range v.NumField() {
			if field := v.Type().Field(i); field.Tag.Get("saved") != "no" {
				text.WriteString(field.Name + ":")
				describeValue(text, s, v.Field(i))
				text.WriteByte(',')
			}
		}
	case reflect.Slice:
		for i := range v.Len() {
			describeValue(text, s, v.Index(i))
			text.WriteByte(';')
		}
	default:
		fmt.Fprint(text, v.Interface())
	}
}

func expectSameWorld(tb testing.TB, want, got map[components.Serial]string) {
	tb.Helper()
	for _, serial := range slices.Sorted(maps.Keys(want)) {
		if want[serial] != got[serial] {
			tb.Fatalf("entity %d differs:\nwant %s\n got %s", serial, want[serial], got[serial])
		}
	}
	if len(got) != len(want) {
		tb.Fatalf("there are %d entities, want %d", len(got), len(want))
	}
}
