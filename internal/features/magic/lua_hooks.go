package magic

import (
	"io/fs"
	"path"
	"slices"
	"strings"

	"moonstone/content/problem"
	"moonstone/content/template"
	"moonstone/internal/features/luakit"
	"moonstone/internal/suggest"
	"moonstone/lua/script"
	"moonstone/lua/vm"
	"moonstone/systems/hook"
)

const (
	spellsFolder        = "spells"
	checkHook, castHook = "check", "cast"
	// resolveCost is what the engine's part of a cast takes from a turn, in instructions.
	resolveCost = 200
)

var (
	infoRecord = vm.ShapeOf("id", "key", "name", "circle", "mana", "sound", "effect", "effect_duration", "projectile", "projectile_speed",
		"harmful", "resistable", "scroll", "reflected", "reflector")
	noTargetRecord = vm.ShapeOf("kind")
	objectRecord   = vm.ShapeOf("kind", "serial")
	placeRecord    = vm.ShapeOf("kind", "map", "x", "y", "z")
)

// loadSpells leaves the folder alone in a shard with no spells, which may have its own use for the name.
func (h *host) loadSpells() problem.List {
	h.OnCommit(func() { h.Magic.scripts = h })
	spells := h.Magic.Spells().All
	if len(spells) == 0 && !h.Kinds.Catalog().Faulty {
		return nil
	}
	h.DeclareUses(script.Uses{Functions: []string{checkHook, castHook}})
	earlier := map[string]vm.Value{}
	for _, spell := range spells {
		earlier[spell.Script] = h.VM.Globals().Field(spell.Script)
	}
	problems := h.RunFolder(spellsFolder)
	for _, spell := range spells {
		if table := earlier[spell.Script]; !table.IsNil() && table != h.VM.Globals().Field(spell.Script) {
			problems = append(problems, problem.Problem{
				File: h.PathOf(path.Join(spellsFolder, spell.Script+".lua")), Line: 1, Warning: true,
				Cause: "this replaces the global " + spell.Script + " of another script; give the spell another script in data/spells.toml",
			})
		}
	}
	return problems
}

// checkSpells finds the scripts that cast nothing, and those that no spell has.
func (h *host) checkSpells(c *script.Checker) {
	var names []string
	for _, spell := range h.Magic.Spells().All {
		names = append(names, spell.Script)
		switch file, there := h.FindFile(spellsFolder, spell.Script+".lua"); {
		case h.has(spell):
		case there:
			c.Warn(h.PathOf(file), 1, "there is no function %s.cast, so the spell %s cannot be cast", spell.Script, spell.ID)
		case spell.Enabled:
			c.Warn(spell.File, spell.Line, "the spell %s has no file %s, so it cannot be cast; write it, or set enabled = false", spell.ID, h.PathOf(file))
		}
	}
	if names == nil {
		return
	}
	file, _ := h.FindFile(spellsFolder, "")
	entries, _ := fs.ReadDir(h.Options.Files, file)
	for _, entry := range entries {
		name, isLua := strings.CutSuffix(strings.ToLower(entry.Name()), ".lua")
		if isLua && !slices.Contains(names, name) && !h.VM.Lookup(name, castHook).IsNil() {
			c.Warn(h.PathOf(path.Join(file, entry.Name())), 1, "no spell of data/spells.toml has the key or the script %q, so this is never cast%s", name, suggest.Hint(name, names))
		}
	}
}

func (h *host) has(spell *template.Spell) bool { return !h.VM.Lookup(spell.Script, castHook).IsNil() }

func (h *host) checks(spell *template.Spell) bool {
	return !h.VM.Lookup(spell.Script, checkHook).IsNil()
}

func (h *host) allows(cast Cast) bool {
	check := h.VM.Lookup(cast.Spell.Script, checkHook)
	if check.IsNil() {
		return true
	}
	result := h.VM.Call(check, h.SerialValue(cast.Caster), h.targetOf(cast), h.infoOf(cast))
	verdict := vm.Nil
	if len(result.Values) > 0 {
		verdict = result.Values[0]
	}
	h.Settle(result)
	if text, isText := verdict.AsString(); isText {
		h.Speech.Tell(cast.Caster, text)
		return false
	}
	if verdict.Kind() == vm.KindNumber {
		if n, _ := verdict.AsInt(); luakit.IsCliloc(n) {
			h.Speech.TellCliloc(cast.Caster, uint32(n), "")
		}
		return false
	}
	return result.Err == nil && verdict != script.No
}

func (h *host) cast(cast Cast) {
	h.VM.Bill(resolveCost)
	if fn := h.VM.Lookup(cast.Spell.Script, castHook); !fn.IsNil() {
		h.Source = hook.Source{Entity: cast.Caster, Range: hook.RangeMax}
		h.Settle(h.VM.Start(fn, h.SerialValue(cast.Caster), h.targetOf(cast), h.infoOf(cast)))
	}
}

func (h *host) targetOf(cast Cast) vm.Value {
	kind, at := vm.String(template.SpellTargetNames[cast.Spell.Target]), cast.Target.Place
	switch cast.Spell.Target {
	case template.TargetNone:
		return h.Record(noTargetRecord, kind)
	case template.TargetLocation:
		return h.Record(placeRecord, kind, vm.Int(int(at.Facet)), vm.Int(at.X), vm.Int(at.Y), vm.Int(at.Z))
	default:
		return h.Record(objectRecord, kind, h.SerialValue(cast.Target.Entity))
	}
}

func (h *host) infoOf(cast Cast) vm.Value {
	s, reflected := cast.Spell, vm.Nil
	if !cast.Reflector.IsZero() {
		reflected = script.Yes
	}
	return h.Record(infoRecord, vm.Int(s.Number), vm.String(s.ID), vm.String(s.Name), vm.Int(s.Circle), vm.Int(s.Cost.Mana),
		vm.Int(s.Sound), vm.Int(s.Effect), vm.Int(s.EffectDuration), vm.Int(s.Projectile), vm.Int(s.ProjectileSpeed),
		vm.Bool(s.Harmful), vm.Bool(s.Resistable), vm.Bool(!cast.Scroll.IsZero()), reflected, h.SerialOrNil(cast.Reflector))
}
