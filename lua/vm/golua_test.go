package vm

import (
	"os"
	"reflect"
	"strings"
	"testing"

	lua "github.com/Shopify/go-lua"
)

func TestMirrorsMatchGoLua(t *testing.T) {
	l := lua.NewState()
	if err := l.Load(strings.NewReader(""), "=", "text"); err != nil {
		t.Fatal(err)
	}
	compared := map[reflect.Type]bool{}
	compareLayout(t, reflect.TypeFor[state](), reflect.TypeFor[lua.State](), compared)
	compareLayout(t, reflect.TypeFor[luaClosure](), reflect.TypeOf(l.ToValue(-1)).Elem(), compared)
	if len(compared) < 8 {
		t.Errorf("compared only %d structures", len(compared))
	}
}

// Reflection reaches neither the engine nor the signatures of the linked functions, so those are
// held by the version.
func TestGoLuaIsThePinnedVersion(t *testing.T) {
	const pinned = "github.com/Shopify/go-lua v0.0.0-20250718183320-1e37f32ad7d0"
	if module, err := os.ReadFile("../../go.mod"); err != nil || !strings.Contains(string(module), pinned) {
		t.Fatalf("go.mod lacks %s (%v): check golua.go against the new source, then update this test", pinned, err)
	}
}

func compareLayout(t *testing.T, ours, theirs reflect.Type, compared map[reflect.Type]bool) {
	if ours == reflect.TypeFor[Value]() {
		ours = reflect.TypeFor[any]()
	}
	if ours.Kind() != theirs.Kind() || ours.Size() != theirs.Size() {
		t.Fatalf("%v does not mirror %v", ours, theirs)
	}
	if ours.Kind() == reflect.Pointer || ours.Kind() == reflect.Slice {
		compareLayout(t, ours.Elem(), theirs.Elem(), compared)
	}
	if ours.Kind() != reflect.Struct || compared[ours] {
		return
	}
	compared[ours] = true
	next := 0
	for field := range ours.Fields() {
		if field.Name == "depth" { // in padding, as long as the fields around it are in place
			continue
		}
		original := theirs.Field(next)
		next++
		if field.Offset != original.Offset || field.Type.Size() != original.Type.Size() {
			t.Fatalf("%v.%s has moved", theirs, original.Name)
		}
		if field.Name != "_" {
			if field.Name != original.Name {
				t.Fatalf("%v.%s is now %s", theirs, field.Name, original.Name)
			}
			compareLayout(t, field.Type, original.Type, compared)
		}
	}
	if next != theirs.NumField() {
		t.Fatalf("%v has new fields", theirs)
	}
}
