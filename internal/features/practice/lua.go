package practice

import (
	"io/fs"
	"path"
	"slices"
	"strings"

	"moonstone/content/problem"
	"moonstone/content/template"
	"moonstone/engine/ecs"
	"moonstone/internal/features/luakit"
	"moonstone/internal/suggest"
	"moonstone/lua/script"
	"moonstone/shard/feature"
	"moonstone/systems/hook"
)

const skillsFolder = "skills"

// host is what the feature has for one load of the scripts.
type host struct {
	luakit.Kit
	Practice *System

	// scripted is the skills that have a file, and strays the other files beside those.
	scripted [template.Skills]bool
	strays   []string
}

func loadOf(scripts *script.Host) *host { return script.Shared[host](scripts) }

func declare(w *feature.World, scripts *script.Host) {
	h := script.Share(scripts, feature.Fill(w, host{}))
	h.Declare(h.skillModule(), h.mobileModule(), h.combatModule(), h.itemModule())
	h.exposeEvents()
	h.OnLoad(h.loadSkills)
	h.OnCheck(h.checkSkills)
}

// loadSkills leaves the folder alone if no file in it is named after a skill, as a shard may have its own use for it.
func (h *host) loadSkills() problem.List {
	folder, _ := h.FindFile(skillsFolder, "")
	entries, _ := fs.ReadDir(h.Options.Files, folder) // a folder that is not there has no scripts
	for _, entry := range entries {
		name, isLua := strings.CutSuffix(strings.ToLower(entry.Name()), ".lua")
		if id := slices.Index(template.SkillNames, name); isLua && id >= 0 {
			h.scripted[id] = true
		} else if isLua {
			h.strays = append(h.strays, name)
		}
	}
	if !slices.Contains(h.scripted[:], true) {
		return nil
	}
	h.DeclareUses(script.Uses{Hooks: []string{snoopHook}})
	return h.RunFolder(skillsFolder)
}

func (h *host) checkSkills(c *script.Checker) {
	warn := func(name, format string, args ...any) {
		file, _ := h.FindFile(skillsFolder, name+".lua")
		c.Warn(h.PathOf(path.Clean(file)), 1, format, args...)
	}
	for id, name := range template.SkillNames {
		wanted := useHook
		if template.Skill(id) == snooping && h.VM.Lookup(name, useHook).IsNil() {
			wanted = snoopHook
		}
		if h.scripted[id] && h.VM.Lookup(name, wanted).IsNil() {
			warn(name, "there is no function %s.%s, so the skill cannot be used", name, wanted)
		}
	}
	for _, name := range h.strays {
		if !h.VM.Lookup(name, useHook).IsNil() {
			warn(name, "no skill has the id %q, so this is never used%s", name, suggest.Hint(name, template.SkillNames))
		}
	}
}

func (h *host) exposeEvents() {
	s := h.Practice
	script.ExposeQuestion(h.Host, &s.BeforeUse, script.Event{
		Name: "before_skill_use", Fields: script.Params(script.Text("skill")),
		Help: "A player presses the button of a skill. Runs at once: give false to refuse, and say why.",
	}, script.View[Use]{
		Subject: func(u Use) ecs.Entity { return u.Player },
		Fields:  func(u Use) hook.Fields { return hook.Fields{"skill": u.Skill.String()} },
	})
	script.ExposeQuestion(h.Host, &s.beforeOpen, script.Event{
		Name: "before_open", Templates: script.ItemTemplates, Fields: script.Params(script.Integer("user"), script.Boolean("locked")),
		Help: "A player is about to open a door or a container, with its key if it is locked. Runs at once: give false to keep it shut, and say why.",
	}, script.View[opening]{
		Subject: func(o opening) ecs.Entity { return o.On },
		Fields: func(o opening) hook.Fields {
			return hook.Fields{"user": h.Store.SerialOf(o.Player), "locked": s.Reach.IsLocked(o.On)}
		},
	})
	script.Expose(h.Host, &s.onStatGain, script.Event{
		Name: "stat_gained", Fields: script.Params(script.Text("stat")),
		Help: `A player's "strength", "dexterity" or "intelligence" has grown by a point with the use of a skill.`,
	}, script.View[statGain]{
		Subject: func(g statGain) ecs.Entity { return g.player },
		Fields:  func(g statGain) hook.Fields { return hook.Fields{"stat": statNames[g.stat]} },
	})
}
