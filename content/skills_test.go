package content

import (
	"fmt"
	"strings"
	"testing"
)

// A line that ends in "#! text" must draw a problem holding that text.
var faultySkillData = files{
	"data/skills.toml": `[[skill]]
id = "hidding" #! did you mean "hiding"
[[skill]]
id = "mining"
delay = 4000 #! from 0 to 3600
primary_stat = "luck" #! unknown
[[skill]]
id = "magery"
[[skill]]
id = "Magery" #! already listed at data/skills.toml:8`,
	"data/titles.toml": `[[titles]] #! needs title
fame = 1
karma = 0
[[ranks]]
points = "many" #! a number
name = "Adept"`,
	"data/professions.toml": `[[profession]] #! needs int
id = 0 #! from 1 to 255
name = "Fool"
str = 1
dex = 1
skills = [{ skill = "Juggling", value = 30 }] #! unknown`,
	"data/races.toml": `[[race]]
race = "orc" #! unknown
skin_hues = ["9-2"] #! backwards`,
	"data/starting_cities.toml": `[[starting_city]]
town = "Köln" #! ASCII
map = "Ilshenar"
location = "(5000, 1, 0)" #! is off`,
	"data/starting_items.toml": `[[set]] #! either common = true
items = []
[[set]]
skill = "mining"
items = [{ items = ["dor"] }] #! did you mean "door"`,
}

func TestMistakesInTheDataOfSkillsAndCharactersHaveTheirLines(t *testing.T) {
	_, problems := Load(faultySkillData.fs())
	reported := map[string]string{}
	for _, p := range problems {
		reported[fmt.Sprintf("%s:%d", p.File, p.Line)] += p.Cause
	}
	for name, text := range faultySkillData {
		for i, line := range strings.Split(text, "\n") {
			got := reported[fmt.Sprintf("%s:%d", name, i+1)]
			if _, want, marked := strings.Cut(line, "#! "); marked != (got != "") || !strings.Contains(got, want) {
				t.Errorf("%s:%d: %s\n\treported %q", name, i+1, line, got)
			}
		}
	}
}

func FuzzSkillData(f *testing.F) {
	for name, text := range faultySkillData {
		f.Add(name, text)
	}
	f.Fuzz(func(t *testing.T, name, text string) {
		if faultySkillData[name] == "" {
			return
		}
		_, problems := Load(files{name: text}.fs())
		for _, p := range problems {
			if p.Line < 1 || p.Cause == "" {
				t.Errorf("a problem with no place or no cause: %+v", p)
			}
		}
	})
}
