package profile

import (
	"moonstone/components"
	"moonstone/engine/ecs"
	"moonstone/engine/store/record"
)

// Text is what a player has written about the character.
type Text string

func declareTexts(store *components.Store) *ecs.Map[Text] {
	return components.Declare(store, components.Declaration[Text]{
		Name: "profile", Version: 1,
		Fields: func(f *record.Fields, v *Text) { record.Text(f, "text", v) },
	})
}
