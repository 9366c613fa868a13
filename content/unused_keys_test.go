package content_test

import (
	"io/fs"
	"os"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"moonstone/content"
	"moonstone/content/template"
	"moonstone/internal/checkout"
)

func TestEachKeyThatNothingReadsIsWarnedOfOnce(t *testing.T) {
	files := fstest.MapFS{
		"templates/items/i.toml": {Data: []byte(`[[item]]
			id = "a"
			max_hits = 1
			tags = { food = "meat", fod = "fish" }
			[[item]]
			id = "b"
			max_hits = 2`)},
		"templates/mobiles/m.toml": {Data: []byte("[[mobile]]\nid = 'a'\n[mobile.tags]\nfaction = 'orcs'")},
	}
	const want = `templates/items/i.toml:3: warning: nothing reads max_hits, so it has no effect, here or in 1 more
templates/items/i.toml:4: warning: nothing reads the tag fod, so it has no effect; did you mean "food"?
templates/mobiles/m.toml:4: warning: nothing reads the tag faction, so it has no effect; for a script's data, use components`
	if _, problems := content.Load(files, content.WarnOfUnusedKeys); problems.String() != want {
		t.Errorf("got:\n%s\nwant:\n%s", problems, want)
	}
	if _, problems := content.Load(files); len(problems) > 0 {
		t.Errorf("a start would log:\n%s", problems)
	}
}

// The loaders mark such keys by hand, so this holds the marks against what the source really uses.
func TestTheKeysMarkedUnusedAreThoseWhoseFieldsNothingUses(t *testing.T) {
	var source strings.Builder
	root := os.DirFS(checkout.Path())
	for _, folder := range []string{"cmd", "content", "internal", "lua", "systems"} {
		if err := fs.WalkDir(root, folder, func(name string, _ fs.DirEntry, err error) error {
			if err == nil && strings.HasSuffix(name, ".go") && !strings.HasSuffix(name, "_test.go") {
				text, _ := fs.ReadFile(root, name)
				source.Write(text)
			}
			return err
		}); err != nil {
			t.Fatal(err)
		}
	}
	var marked, unused []string
	for _, match := range regexp.MustCompile(`l\.unused\(document\.Into\(&\w+\.(\w+)`).FindAllStringSubmatch(source.String(), -1) {
		marked = append(marked, match[1])
	}
	used := map[string]bool{}
	for _, match := range regexp.MustCompile(`(&(?:item|m))?\.([A-Z]\w*)`).FindAllStringSubmatch(source.String(), -1) {
		used[match[2]] = used[match[2]] || match[1] == ""
	}
	for _, kind := range []reflect.Type{reflect.TypeFor[template.Item](), reflect.TypeFor[template.Mobile]()} {
		for field := range kind.Fields() {
			if !used[field.Name] {
				unused = append(unused, field.Name)
			}
		}
	}
	slices.Sort(marked)
	if slices.Sort(unused); !slices.Equal(marked, unused) {
		t.Errorf("the loaders mark %q with l.unused, but the fields that nothing uses are %q", marked, unused)
	}
}
