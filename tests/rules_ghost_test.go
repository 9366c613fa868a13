package tests

import (
	"testing"

	"moonstone/content/settings"
	"moonstone/engine/geo"
	"moonstone/engine/terrain/terraintest"
	"moonstone/tests/shardtest"
)

// vault is a room north of the start, with a locked door next to Ann.
type vault struct {
	market
	door shardtest.Thing
}

func newVault(t *testing.T) *vault {
	t.Parallel()
	doorway := fromStart(0, -1)
	land := terraintest.New(256, 256).Room(terraintest.Area(95, 90, 105, 99), 0, doorway)
	v := &vault{market: newMarket(t, shardtest.Options{Land: land.Atlas(), Dir: t.TempDir()})}
	v.door = v.lay("door", 1, doorway)
	v.Doors.Hang(v.door.Entity, geo.Place{Point: doorway}, terraintest.ClosedDoor)
	v.Lua("item.set_locked(%v, true) item.set_prop(%[1]v, 'lock.value', 7)", v.door)
	return v
}

// haunt has Ann walk as a ghost.
func (v *vault) haunt(d geo.Direction, tiles int) {
	v.T.Helper()
	v.Lua("mobile.kill(%v)", v.ann.Thing)
	v.Tick()
	if !v.ann.Walk(d, tiles) {
		v.T.Fatalf("the ghost was stopped at %v", v.Where(v.ann.Thing))
	}
}

func (v *vault) expectRising(want string) {
	v.T.Helper()
	v.Expect(want, "mobile.resurrect(%v)", v.ann.Thing)
	v.Tick()
}

func TestAGhostRisesNeitherInAShutDoorNorBehindTheLockThatItPassed(t *testing.T) {
	v := newVault(t)
	v.haunt(geo.North, 1)
	v.expectRising("false")
	v.haunt(geo.North, 4)
	v.expectRising("false")
	if !v.ann.Heard("in a shut door") || !v.ann.Heard("behind a locked door") {
		t.Error("Ann was not told why")
	}
	v.Restart()
	v.ann = v.Rejoin("Ann")
	v.expectRising("false")
	v.haunt(geo.South, 5)
	v.expectRising("true")
}

func TestAGhostRisesBehindALockThatDoesNotKeepItOut(t *testing.T) {
	for name, arrive := range map[string]func(*vault){
		"it died there, and has been out": func(v *vault) {
			v.ann.Teleport(fromStart(0, -3))
			v.haunt(geo.South, 4)
			v.haunt(geo.North, 5)
		},
		"it died there, and is now out": func(v *vault) {
			v.ann.Teleport(fromStart(0, -3))
			v.haunt(geo.South, 4)
		},
		"the door was unlocked since": func(v *vault) {
			v.haunt(geo.North, 3)
			v.Lua("item.set_locked(%v, false)", v.door)
		},
		"it has the key": func(v *vault) {
			v.Lua("mobile.kill(%v) item.set_prop(item.give(%[1]v, 'iron_key'), 'key.value', 7)", v.ann.Thing)
			v.haunt(geo.North, 3)
		},
		"a script put it there": func(v *vault) {
			v.haunt(geo.North, 3)
			v.haunt(geo.South, 3)
			v.ann.Teleport(fromStart(0, -5))
		},
		"the rule is off": func(v *vault) {
			v.Options.Settings = func(s *settings.Settings) { s.Rules.LocksBarRising = false }
			v.Restart()
			v.ann = v.Rejoin("Ann")
			v.haunt(geo.North, 3)
		},
	} {
		t.Run(name, func(t *testing.T) {
			v := newVault(t)
			arrive(v)
			v.expectRising("true")
		})
	}
}
