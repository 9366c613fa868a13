package settings

import (
	"flag"
	"fmt"
	"os"
	"reflect"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/google/go-cmp/cmp"

	"moonstone/content/problem"
	"moonstone/engine/geo"
)

var update = flag.Bool("update", false, "rewrite the shipped settings file and its page from the declarations")

const (
	shippedFile = "../shard/" + File
	page        = "../../docs/settings.md"
	pageHeading = "## Every setting\n"
)

func load(text string) (Settings, problem.List) {
	return Load(fstest.MapFS{File: {Data: []byte(text)}})
}

func read(t *testing.T, name string) string {
	t.Helper()
	text, err := os.ReadFile(name)
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

// describe writes every setting as the shipped file and the page show it.
func describe() (file, tables string) {
	file = "# Every setting, at its default. Any of them may be left out.\n"
	previous := ""
	eachSetting(reflect.ValueOf(&Settings{}).Elem(), "", func(table string, field reflect.StructField, _ reflect.Value) {
		if table != previous {
			previous = table
			file += "\n[" + table + "]\n"
			tables += "\n### `[" + table + "]`\n\n| Key | Default | Bounds | Meaning |\n|---|---|---|---|\n"
		}
		key, help, literal := field.Tag.Get("toml"), field.Tag.Get("help"), field.Tag.Get("default")
		line, shown := key+" = "+literal, "`"+literal+"`"
		if literal == "" {
			line, shown = "# "+key+" = true", "unset"
		}
		limits := strings.Replace(field.Tag.Get("range"), ",", " to ", 1)
		if limits != "" && field.Type.Kind() == reflect.String {
			limits += " characters"
		}
		file += "# " + help + "\n" + line + "\n"
		tables += fmt.Sprintf("| `%s` | %s | %s | %s |\n", key, shown, limits, help)
	})
	return file, tables
}

func TestShippedFileAndPageFollowTheDeclarations(t *testing.T) {
	file, tables := describe()
	introduction, _, _ := strings.Cut(read(t, page), pageHeading)
	for name, want := range map[string]string{shippedFile: file, page: introduction + pageHeading + tables} {
		if *update {
			if err := os.WriteFile(name, []byte(want), 0o600); err != nil {
				t.Fatal(err)
			}
		}
		if diff := cmp.Diff(want, read(t, name)); diff != "" {
			t.Errorf("%s is stale; run go test ./content/settings -update\n%s", name, diff)
		}
	}
}

func TestShippedFileAndNoFileBothGiveTheDefaults(t *testing.T) {
	for _, shard := range []fstest.MapFS{{}, {File: {Data: []byte(read(t, shippedFile))}}} {
		got, problems := Load(shard)
		if diff := cmp.Diff(Default(), got); diff != "" || len(problems) > 0 {
			t.Errorf("%s%v", diff, problems)
		}
	}
}

func TestFileChangesOnlyWhatItNames(t *testing.T) {
	got, problems := Load(fstest.MapFS{"Moonstone.TOML": {Data: []byte("\ufeffultima.world.view_range = 24\r\n" +
		"[server]\r\ncreate_accounts = false\r\n[world]\r\nstart_map = 'Ter_Mur'\r\nstart_location = '(7,8,-9)'\r\nseed = 0x10")}})
	want := Default()
	want.Ultima.World.ViewRange, want.Server.CreateAccounts, want.World.Seed = 24, new(false), 16
	want.World.StartMap, want.World.StartLocation = geo.TerMur, geo.Point{X: 7, Y: 8, Z: -9}
	if diff := cmp.Diff(want, got); diff != "" || len(problems) > 0 {
		t.Errorf("%s%v", diff, problems)
	}
}

func TestEveryMistakeIsReportedAtItsLine(t *testing.T) {
	_, problems := load(`[server]
listen = "2593"
naem = "x"
[world]
start_map = "tokuno"
always_awake = "yes"
[ultima.line_of_sight]
max_distance = 26
[scriptin]`)
	want := `moonstone.toml:2: listen must be a host and a port from 0 to 65535, such as "127.0.0.1:2593"
moonstone.toml:3: unknown key "naem"; did you mean "name"?
moonstone.toml:5: start_location (1337, 1999) is off tokuno, which is 1448 by 1448 tiles
moonstone.toml:6: always_awake must be true or false, not "yes"
moonstone.toml:8: max_distance must be a whole number from 1 to 25, not 26
moonstone.toml:9: unknown key "scriptin"; did you mean "scripting"?`
	if diff := cmp.Diff(want, problems.String()); diff != "" {
		t.Error(diff)
	}
}

func FuzzLoad(f *testing.F) {
	file, _ := describe()
	f.Add(file)
	f.Fuzz(func(t *testing.T, text string) {
		if got, _ := load(text); got.World.TickMS < 1 || got.Ultima.World.ViewRange > 24 {
			t.Errorf("a value out of bounds came through: %+v", got)
		}
	})
}

func TestRulesThatContradictEachOtherAreReported(t *testing.T) {
	_, problems := load(`[rules.combat]
fist_damage_min = 5
armor_percent_max = 1.5
hit_percent = 100.5
[rules.characters]
stat_min = 31
[rules.bank]
check_min = 2_000_000
check_max = "many"
[rules.skills]
novice_gain_max = 0`)
	want := `moonstone.toml:2: fist_damage_max (4) must be at least fist_damage_min (5)
moonstone.toml:3: armor_percent_max (1.5) must be at least armor_percent_min (12.5)
moonstone.toml:4: hit_percent must be a number from 0 to 100, not 100.5
moonstone.toml:6: stats_total (90) must be at least three times stat_min (31)
moonstone.toml:9: check_max must be a whole number from 1 to 1000000000, not "many"
moonstone.toml:11: novice_gain_max must be a number from 0.1 to 100, not 0`
	if diff := cmp.Diff(want, problems.String()); diff != "" {
		t.Error(diff)
	}
}

func TestAReloadWarnsOfASettingThatIsGone(t *testing.T) {
	atStart, _ := load("world.tick_ms = 50\nrules.party.members_max = 4")
	rules, problems := Reload(fstest.MapFS{}, atStart, atStart.Rules)
	if want := "moonstone.toml:1: warning: world.tick_ms is gone, which takes effect only after a restart"; problems.String() != want || rules != *DefaultRules() {
		t.Errorf("%v, with a party of %d", problems, rules.Party.MembersMax)
	}
}
