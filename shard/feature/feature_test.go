package feature_test

import (
	"bytes"
	"fmt"
	"io"
	"slices"
	"strings"
	"testing"

	"moonstone/shard/feature"
)

func TestFillGivesWhatIsProvidedAndKeepsWhatIsGiven(t *testing.T) {
	type Embedded struct{ Reader io.Reader }
	type config struct {
		Embedded
		Buffer, Own *bytes.Buffer
	}
	w, own := &feature.World{}, new(bytes.Buffer)
	provided := feature.Provide(w, new(bytes.Buffer))
	if got := feature.Fill(w, config{Own: own}); got.Buffer != provided || got.Reader != provided || got.Own != own {
		t.Errorf("filled %+v", got)
	}
}

func TestAMistakeInTheWiringNamesTheSystem(t *testing.T) {
	for want, mistake := range map[string]func(w *feature.World){
		"no earlier feature provides a *strings.Reader": func(w *feature.World) { feature.Fill(w, struct{ R *strings.Reader }{}) },
		"*bytes.Buffer is provided twice":               func(w *feature.World) { feature.Provide(w, new(bytes.Buffer)) },
		"are a io.Reader": func(w *feature.World) {
			feature.Provide(w, new(strings.Reader))
			feature.Get[io.Reader](w)
		},
	} {
		t.Run(want, func(t *testing.T) {
			defer func() {
				if got := fmt.Sprint(recover()); !strings.Contains(got, want) {
					t.Errorf("the panic is %q", got)
				}
			}()
			w := &feature.World{}
			feature.Provide(w, new(bytes.Buffer))
			mistake(w)
		})
	}
}

func TestStepsRunByStageAndThenAsTheyWereAdded(t *testing.T) {
	var ran []string
	w, step := &feature.World{}, func(name string) func() { return func() { ran = append(ran, name) } }
	w.EachTick(feature.Checkpoint, step("last"))
	w.EachTick(feature.Deaths, step("second"))
	w.EachTick(feature.Blows, step("first"))
	w.EachTick(feature.Deaths, step("third"))
	for _, phase := range w.Phases() {
		phase.Run()
	}
	if want := []string{"first", "second", "third", "last"}; !slices.Equal(ran, want) {
		t.Errorf("ran %v", ran)
	}
}
