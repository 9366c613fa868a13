package tests

import (
	"testing"

	"moonstone/net/bot"
	"moonstone/net/uo"
	"moonstone/tests/shardtest"
)

const skillTries = `function tries(s, low, high)
	local passed = 0
	for _ = 1, 1000 do passed = passed + (skill.check(s, "animal_lore", low, high) and 1 or 0) end
	return passed
end
function lore(s) return mobile.skill(s, "AnimalLore").value end`

func TestASkillChecksChanceIsLinearAndOnlyPlayersGain(t *testing.T) {
	a := newArena(t, shardtest.Options{})
	ann, dummy := a.ann, a.target("dummy", 1)
	a.Lua(skillTries)
	a.Lua("mobile.set_skill(%v, 'AnimalLore', 40) mobile.set_skill(%v, 'AnimalLore', 40)", ann.Thing, dummy)
	a.Expect("true 40", "math.abs(tries(%v, 30, 70) - 250) < 50, lore(%[1]v)", dummy)
	a.Expect("0 1000 40", "tries(%v, 41, 90), tries(%[1]v, 0, 40), lore(%[1]v)", ann.Thing)
	a.Expect("true 45", "tries(%v, 30, 45) > 0, lore(%[1]v)", ann.Thing)
	a.Tick()
	if got := bot.Get(ann.Bot, func(v *bot.View) int { return v.Skills[2].Value }); got != 450 {
		t.Errorf("the client shows %d tenths", got)
	}
	a.Expect("true true false false", "skill.check(%v, SkillType.AnimalLore, 0, 1), skill.check(%[1]v, 'taming', 0, 0), "+
		"skill.check(%[1]v, 'juggling', 0, 0), skill.check(%[1]v, 58, 0, 0)", ann.Thing)
}

func TestGainKeepsToLocksAndCaps(t *testing.T) {
	a := newArena(t, shardtest.Options{})
	ann := a.ann
	a.Lua(skillTries)
	ann.Do(ann.Send(uo.SetSkillLock{Skill: 2, Lock: uo.Locked}))
	a.Expect("0 0", "tries(%v, 0, 100), lore(%[1]v)", ann.Thing)
	ann.Do(ann.Send(uo.SetSkillLock{Skill: 2, Lock: uo.LockUp}))
	a.Lua("mobile.set_skill(%v, 'Mining', 497, 500) tries(%[1]v, 0, 100)", ann.Thing) // 697 points in all
	a.Expect("3", "lore(%v)", ann.Thing)
	ann.Do(ann.Send(uo.SetSkillLock{Skill: 45, Lock: uo.LockDown}))
	a.Lua("mobile.set_skill(%v, 'AnimalLore', 3, 8) tries(%[1]v, 0, 100)", ann.Thing)
	a.Expect("8 492", "lore(%v), mobile.skill(%[1]v, 'Mining').value", ann.Thing)
}

func TestASwordsmanLearnsByFighting(t *testing.T) {
	a := newArena(t, shardtest.Options{})
	a.arm(a.ann, "sword")
	a.Lua("mobile.set_skill(%v, 'Swordsmanship', 0)", a.ann.Thing)
	a.ann.Do(a.ann.Attack(a.target("dummy", 1).Serial))
	a.Expect("true", "mobile.skill(%v, 'Swordsmanship').value > 0", a.ann.Thing)
}
