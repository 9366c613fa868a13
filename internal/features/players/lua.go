package players

import (
	"moonstone/engine/ecs"
	"moonstone/lua/script"
	"moonstone/shard/feature"
	"moonstone/systems/hook"
)

const questsRequested hook.Event = "quests_requested"

func declare(_ *feature.World, h *script.Host) {
	accountID := script.Integer("account_id")
	h.DeclareEvents(
		script.Event{Name: hook.CharacterCreated, Fields: script.Params(accountID, script.Integer("race"), script.Integer("gender"), script.Integer("map"), script.X, script.Y, script.Z),
			Help: "A character is made."},
		script.Event{Name: hook.CharacterDeletionRequested, Fields: script.Params(accountID),
			Help: "A character is deleted."},
		script.Event{Name: hook.CharacterEnteredWorld, Fields: script.Params(accountID, script.Integer("map"), script.X, script.Y, script.Z),
			Help: "A character enters the world."},
		script.Event{Name: hook.CharacterLeftWorld, Fields: script.Params(accountID, script.Integer("map"), script.X, script.Y, script.Z),
			Help: "A character leaves the world."},
		script.Event{Name: questsRequested, Help: "A player presses the paperdoll's Quests button."},
	)
}

// questsButton gives what tells the scripts of a press, and reports whether any listens.
func questsButton(w *feature.World) func(player ecs.Entity) bool {
	scripts := feature.Get[*script.Host](w)
	return func(player ecs.Entity) bool {
		scripts.Emit(player, questsRequested, nil)
		return scripts.Hears(questsRequested)
	}
}
