package export

import (
	"encoding/binary"
	"fmt"
	"maps"
	"slices"
	"strings"

	"golang.org/x/text/cases"
	"golang.org/x/text/language"

	"moonstone/content/template"
	"moonstone/internal/export/mul"
	"moonstone/net/cliloc"
)

// clientWording is for the texts that the client's own windows show, and have no wording built into
// it. Each list is numbered from its key.
var clientWording = map[uint32][]string{
	1_011_060: {"Short full beard", "Long full beard"},
	1_042_295: {"That hue cannot be used."},
	1_044_577: {"Delay", "Packets lost", "Choose a shard", "Sort by"},
	1_061_176: {"Advanced"},
	1_061_226: {"Choose your own skills and stats."},
	1_063_016: {"This shard does not offer that trade."},
	1_074_385: {"Mid long", "Long feather", "Short", "Mullet", "Flower", "Long", "Topknot", "Long braid", "Buns", "Spiked"},
	1_080_032: {"Choose a different skill in each box."},
	1_112_309: {"Horns", "Style 1", "Style 2", "Style 3", "Style 4", "Style 5", "Style 6", "Style 7", "Style 8"},
	1_112_322: {"Horn colour"},
	1_112_511: {"Facial horns", "Facial horn colour"},
	3_000_111: {"Strength", "Intelligence", "Dexterity"},
	3_000_121: {"Hair", "Beard"},
	3_000_183: {"Skin", "Hair colour"},
	3_000_326: {"Choose a trade for your character"},
	3_000_340: {
		"None", "Short", "Long", "Ponytail", "Mohawk", "Pageboy", "Topknot", "Curly", "Receding", "Two tails", "Buns",
		"Goatee", "Long beard", "Short beard", "Moustache", "", "", "Vandyke",
	},
	3_000_440: {"Shirt colour", "Trouser colour"},
	3_000_446: {"Beard colour"},
	3_000_611: {"That name cannot be used.", "A name needs at least two letters."},
}

// abilityTips are the first and the last of the tooltips in the two books on the paperdoll.
var abilityTips = [][2]uint32{{1_028_838, 1_028_869}, {1_061_693, 1_061_724}, {1_112_198, 1_112_212}}

// professions are the ready-made characters, by the number that the client sends for each.
var professions = []struct {
	number int
	name   string
	stats  [3]int // strength, dexterity, intelligence
	skills [4]string
}{
	{1, "Warrior", [3]int{45, 35, 10}, [4]string{"Swordsmanship", "Tactics", "Anatomy", "Healing"}},
	{2, "Mage", [3]int{25, 20, 45}, [4]string{"Magery", "Meditation", "Evaluating Intelligence", "Wrestling"}},
	{3, "Blacksmith", [3]int{60, 15, 15}, [4]string{"Blacksmithy", "Mining", "Tinkering", "Mace Fighting"}},
	{6, "Samurai", [3]int{40, 30, 20}, [4]string{"Bushido", "Swordsmanship", "Parrying", "Tactics"}},
	{7, "Ninja", [3]int{40, 30, 20}, [4]string{"Ninjitsu", "Fencing", "Hiding", "Stealth"}},
}

// usableSkills have a button in the skills window.
const usableSkills = ` anatomy animal_lore item_identification arms_lore begging peacemaking cartography detecting_hidden
	discordance evaluating_intelligence forensic_evaluation hiding provocation inscription poisoning spirit_speak stealing
	animal_taming taste_identification tracking meditation stealth remove_trap imbuing `

// keywords are the phrases for which the client sends a number with speech. A star is any text.
var keywords = []struct {
	first   uint16
	phrases string
}{
	{0, "*withdraw*,*balance*,*bank*,*check*,*join*,*resign*,,*guards*,*stable*,*claim*"},
	{0x3C, "*vendor buy*"}, {0x6C, "*train*"}, {0x14D, "*vendor sell*"},
	{0x155, "*come,*drop,,,,*follow,*friend,*guard,*kill,*attack,,,*stop,,*follow me"},
	{0x164, "all come,all follow,all guard,all stop,all kill,all attack,,all guard me,all follow me,*release,*transfer,*stay,all stay"},
}

func (c *catalog) textFiles() files {
	const firstItemName, firstProfessionText = 1_020_000, 3_100_000
	texts := cliloc.Table{}
	for first, list := range clientWording {
		for i, text := range list {
			texts[first+uint32(i)] = text
		}
	}
	for _, tips := range abilityTips {
		for number := tips[0]; number <= tips[1]; number++ {
			texts[number] = "This shard does not have this ability."
		}
	}
	for _, spell := range c.spells {
		const firstSpellTip, firstSpellName = 1_061_290, 3_002_011
		texts[firstSpellName+uint32(spell.Number-1)] = spell.Name
		texts[firstSpellTip+uint32(spell.Number-1)] = fmt.Sprintf("%s takes %d mana, and at least %g Magery.", spell.Name, spell.Cost.Mana, spell.Cost.BookSkill)
	}
	for graphic, info := range c.items {
		if graphic < mul.FirstStatic {
			texts[firstItemName+uint32(graphic)] = info.Name
		}
	}
	maps.Copy(texts, cliloc.Own())

	made := files{}
	for _, p := range professions {
		name, about := uint32(firstProfessionText+2*p.number), uint32(firstProfessionText+2*p.number+1)
		texts[name], texts[about] = p.name, strings.Join(p.skills[:], ", ")
		const noPicture = 0x15A9
		text := fmt.Sprintf("Begin\nName %[1]s\nTrueName %[1]s\nNameId %d\nDescId %d\nDesc %d\nTopLevel true\nGump %d\nType Profession\n",
			p.name, name, about, p.number, noPicture)
		for _, skill := range p.skills {
			text += fmt.Sprintf("Skill %q 30\n", skill)
		}
		made["Prof.txt"] = fmt.Appendf(made["Prof.txt"], "%sStat Str %d\nStat Dex %d\nStat Int %d\nEnd\n\n", text, p.stats[0], p.stats[1], p.stats[2])
	}
	made["Cliloc.enu"] = texts.Encode()

	for _, run := range keywords {
		for i, phrase := range strings.Split(run.phrases, ",") {
			if phrase != "" {
				head := binary.BigEndian.AppendUint32(nil, uint32(int(run.first)+i)<<16|uint32(len(phrase)))
				made["speech.mul"] = append(append(made["speech.mul"], head...), phrase...)
			}
		}
	}
	var skills mul.Archive
	for id, name := range template.SkillNames {
		entry := []byte("\x00" + cases.Title(language.English).String(strings.ReplaceAll(name, "_", " ")) + "\x00")
		if slices.Contains(strings.Fields(usableSkills), name) {
			entry[0] = 1
		}
		skills.Set(id, skills.Store(entry))
	}
	return made.with("skills.mul", "Skills.idx", &skills)
}
