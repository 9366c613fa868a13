package moongate

import (
	"io/fs"
	"slices"
	"strings"
	"testing"

	"github.com/rs/zerolog"

	"moonstone/engine/store"
	"moonstone/lua/scenario"
	"moonstone/shard"
	"moonstone/systems/save"
)

func TestTheScenariosOfAFolderOfMoongatesPass(t *testing.T) {
	t.Parallel()
	runner, err := shard.Scenarios(small, zerolog.Nop(), func(line string) { t.Log(line) })
	if err != nil {
		t.Fatal(err)
	}
	if testing.Short() {
		runner.Filter = "contracts_test"
	}
	ran := 0
	if err := runner.Run(t.Context(), func(r scenario.Result) {
		if ran++; r.Failure != "" {
			t.Errorf("%s:%d: %s\n%s", r.File, r.Line, r.Name, r.Failure)
		}
	}); err != nil || ran == 0 {
		t.Fatalf("%d ran: %v", ran, err)
	}
}

// start begins a new saved world and runs its first tick.
func start(tb testing.TB, files fs.FS) *shard.Shard {
	config, problems := shard.Read(files)
	file, err := store.Open(tb.TempDir(), save.Versions())
	if err != nil || problems.Err() != nil {
		tb.Fatal(err, problems.Err())
	}
	config.Land, config.Store = shard.GeneratedLand(1), file
	s := shard.New(config)
	tb.Cleanup(func() {
		if err := s.Close(); err != nil {
			tb.Error(err)
		}
		file.Close()
	})
	if err := s.Begin(); err != nil {
		tb.Fatal(err)
	}
	s.Tick()
	return s
}

func TestAFolderOfMoongatesSizeChecksCleanAndStarts(t *testing.T) {
	if testing.Short() {
		t.Skip("it takes seconds")
	}
	t.Parallel()
	files := fullFolder(t)
	if scripts, templates := count(files, "scripts", ".lua"), count(files, "templates", ".toml"); scripts != 164 || templates < 650 {
		t.Fatalf("the folder has %d scripts and %d files of templates", scripts, templates)
	}
	emptyLoots := 0
	for _, p := range shard.Check(files) {
		switch {
		case p.Warning && strings.Contains(p.Cause, "loot table has no entries"): // as Moongate warns of its own two
			emptyLoots++
		default:
			t.Error(p)
		}
	}
	if emptyLoots != 2 {
		t.Errorf("%d warnings of empty loot tables", emptyLoots)
	}
	s := start(t, files)
	if placed := len(s.Store.World.Query(s.Store.Decoration).Entities()); placed < placements || s.Scripts.Failures() > 0 {
		t.Errorf("%d decorations stand, and %d scripts failed", placed, s.Scripts.Failures())
	}
	if got, _ := s.Scripts.Eval("test.lua", `return world.region("malas", 95, 5, 0), localization.get(5600, "us"), #craft.get("craft_7").groups[1].recipes`); !slices.Equal(got,
		[]string{"Shire 1", "This is message 5600, which tells us something in eng.", "35"}) {
		t.Errorf("the scripts see %q", got)
	}
}
