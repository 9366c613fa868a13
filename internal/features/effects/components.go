package effects

import (
	"moonstone/components"
	"moonstone/engine/ecs"
	"moonstone/engine/store/record"
)

// Effect is one that is running.
type Effect struct {
	Name  string
	Until int64 // in Unix milliseconds
	Level int32 // the size of a bonus or a curse, or the brightness of night sight
}

// running is an entity's effects, oldest first. Each may have a component of its own beside it.
type running []Effect

// Looks is a clean name, a body and a hue. A name that is empty and a body of 0 stand for none.
type Looks struct {
	Name      components.Name
	Body, Hue uint16
	HasHue    bool
}

// disguised is what a mobile has been made to look like, and what it looked like before.
type disguised struct{ As, Was Looks }

// owed is the calls of a script's effect on one entity that have yet to run, in order. It is on an
// entity of its own, with a saved timer, since the last call may outlive the one that had the effect.
type owed struct {
	Of     components.Serial
	Effect string
	Calls  []Call
}

// Call is a call of on_start or, with a reason, of on_end.
type Call struct {
	Reason Reason
	Values components.Props
}

type stored struct {
	running    *ecs.Map[running]
	paralysed  *ecs.Map[struct{}]
	nightSight *ecs.Map[struct{}]
	disguised  *ecs.Map[disguised]
	owed       *ecs.Map[owed]
}

func declareComponents(store *components.Store) stored {
	marker := func(name string) *ecs.Map[struct{}] {
		return components.Declare(store, components.Declaration[struct{}]{Name: name, Version: 1, Fields: func(*record.Fields, *struct{}) {}})
	}
	return stored{
		running:    components.Declare(store, components.Declaration[running]{Name: "effects", Version: 1, Fields: runningFields}),
		paralysed:  marker(paralysis),
		nightSight: marker(nightSight),
		disguised: components.Declare(store, components.Declaration[disguised]{Name: disguise, Version: 1, Fields: func(f *record.Fields, v *disguised) {
			record.Group(f, "as", &v.As, looksFields)
			record.Group(f, "was", &v.Was, looksFields)
		}}),
		owed: components.Declare(store, components.Declaration[owed]{Name: "effect_calls", Version: 1, Fields: owedFields}),
	}
}

func runningFields(f *record.Fields, list *running) {
	record.List(f, "effects", list, func(f *record.Fields, v *Effect) {
		record.Text(f, "name", &v.Name)
		record.Int(f, "until", &v.Until)
		record.Int(f, "level", &v.Level)
	})
}

func looksFields(f *record.Fields, v *Looks) {
	record.Text(f, "name", &v.Name)
	record.Int(f, "body", &v.Body)
	record.Int(f, "hue", &v.Hue)
	record.Bool(f, "has_hue", &v.HasHue)
}

func owedFields(f *record.Fields, v *owed) {
	record.Int(f, "of", &v.Of)
	record.Text(f, "effect", &v.Effect)
	record.List(f, "calls", &v.Calls, func(f *record.Fields, v *Call) {
		record.Text(f, "reason", &v.Reason)
		components.PropsFields(f, &v.Values)
	})
}
