package export

import (
	"encoding/binary"
	"fmt"
	"maps"
	"slices"
	"strings"

	"moonstone/content"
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

// professionFile is Prof.txt, whose names and descriptions it adds to the texts. A client sends the id of the one that is chosen.
func professionFile(professions []template.Profession, texts cliloc.Table) []byte {
	const firstText, noPicture, skillsMax = 3_100_000, 0x15A9, 4
	file := []byte{}
	for _, p := range professions {
		name, about := uint32(firstText+2*p.ID), uint32(firstText+2*p.ID+1)
		texts[name], texts[about] = p.Name, p.About()
		file = fmt.Appendf(file, "Begin\nName %[1]q\nTrueName %[1]q\nNameId %d\nDescId %d\nDesc %d\nTopLevel true\nGump %d\nType Profession\n",
			p.Name, name, about, p.ID, noPicture)
		for _, s := range p.Skills[:min(len(p.Skills), skillsMax)] {
			file = fmt.Appendf(file, "Skill %q %.0f\n", s.Skill.Title(), s.Points)
		}
		file = fmt.Appendf(file, "Stat Str %d\nStat Dex %d\nStat Int %d\nEnd\n\n", p.Stats[0], p.Stats[1], p.Stats[2])
	}
	return file
}

// usableSkills have a button in the skills window, as have those with a script, but for Snooping.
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
	const firstItemName = 1_020_000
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

	professions := c.content.Newcomers.Professions
	if professions == nil {
		builtIn, _ := content.Load(content.Default()) // a test keeps it free of problems
		professions = builtIn.Newcomers.Professions
	}
	made := files{"Prof.txt": professionFile(professions, texts)}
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
		entry := []byte("\x00" + template.Skill(id).Title() + "\x00")
		if slices.Contains(strings.Fields(usableSkills), name) || c.content.ScriptedSkills[id] && name != "snooping" {
			entry[0] = 1
		}
		skills.Set(id, skills.Store(entry))
	}
	return made.with("skills.mul", "Skills.idx", &skills)
}
