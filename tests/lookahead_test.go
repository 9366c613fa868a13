package tests

import (
	"testing"

	"moonstone/components"
	"moonstone/content/settings"
	"moonstone/engine/ecs"
	"moonstone/engine/geo"
	"moonstone/lua/script"
	"moonstone/lua/vm"
	"moonstone/systems/factory"
)

// Some of the hounds change the world under the others, in the middle of a tick's thinks.
const meddlingHounds = `
function actor.on_think(s)
	local meddles, player = math.random(400), prey[math.random(#prey)]
	if meddles == 1 then swing_fence()
	elseif meddles == 2 then mobile.teleport(player, math.random(20, 60), math.random(20, 60), 0)
	elseif meddles == 3 then mobile.set_hidden(player, math.random(3) == 1)
	elseif meddles < 12 then mobile.teleport(s + 1, math.random(20, 60), math.random(20, 60), 0) end

	local foe
	if s % 3 == 0 then foe = npc.players_in_sight(s, 12, 1)[1]
	elseif s % 3 == 1 then foe = npc.mobiles_in_sight(s, 3, 2)[2]
	else foe = prey[s % #prey + 1] seen.sum = seen.sum + (npc.can_see(s, foe, 20) and s or 0) end
	if foe then
		local where = mobile.location(foe)
		seen.sum = (seen.sum * 3 + foe + #npc.walk_to(s, where.x, where.y, where.z, 1)) % 1000003
	end
end`

func TestWhatTheWorkersWorkOutAheadChangesNoAnswer(t *testing.T) {
	t.Parallel()
	type outcome struct {
		hash, work, instructions uint64
		answers                  string
	}
	run := func(workers int) outcome {
		w := npcScene{
			actor: "prey, seen.sum = {}, 0" + meddlingHounds, land: npcField(),
			files:    map[string]string{"templates/mobiles/hound.toml": "[[mobile]]\nid = 'test_hound'\nbase_id = 'dog'\nscript_id = 'actor'"},
			settings: func(set *settings.Settings) { set.World.Workers, set.Ultima.NPCs.ThinkIntervalMS = workers, 50 },
		}.start(t)
		var fence []ecs.Entity
		for y := 25; y < 55; y++ {
			fence = append(fence, npcDoor(w, npcAt(40, y)))
		}
		w.Scripts.Install([]script.Module{{Functions: []script.Function{script.Func("swing_fence", nil, "", "", func(script.Call) vm.Value {
			for _, door := range fence {
				if !w.Doors.Open(door) {
					w.Doors.Close(door)
				}
			}
			return vm.Nil
		})}}})
		for i := range 6 {
			player := w.Factory.Character(factory.Character{Name: "Prey"}, components.Player{}, nil)
			w.Space.Put(player, components.PositionAt(geo.Place{Point: npcAt(22+7*i, 25+5*i)}, geo.North))
			w.Lua("table.insert(prey, %v)", w.Thing(player))
		}
		for i := range 400 {
			w.NPC("test_hound", npcAt(11+i%20*3, 11+i/20*3))
		}
		began := w.Scripts.VM.Spent()
		for range 80 {
			w.Tick()
		}
		return outcome{w.Hash(), w.Pathing.Stats().Work, w.Scripts.VM.Spent() - began, w.Lua("return seen.sum")}
	}
	if alone, helped := run(1), run(3); alone != helped || alone.work == 0 {
		t.Errorf("one worker gives %+v, and three %+v", alone, helped)
	}
}
