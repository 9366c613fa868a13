package event_test

import (
	"slices"
	"testing"

	"moonstone/engine/event"
)

func TestListenersRunInOrderAndMayLeaveDuringAnEvent(t *testing.T) {
	var (
		signal event.Signal[int]
		heard  []int
		stop   func()
	)
	stop = signal.Listen(func(n int) {
		heard = append(heard, n)
		stop()
	})
	signal.Listen(func(n int) { heard = append(heard, 10*n) })
	signal.Emit(1)
	signal.Emit(2)
	if want := []int{1, 10, 20}; !slices.Equal(heard, want) {
		t.Errorf("heard %v, want %v", heard, want)
	}
}

func TestTheFirstAnswerEndsAQuestion(t *testing.T) {
	var question event.Question[int, string]
	if question.Heard() || question.Ask(1) != "" {
		t.Fatal("a question with no listener has an answer")
	}
	question.Listen(func(int) string { return "" })
	stop := question.Listen(func(int) string { return "second" })
	question.Listen(func(int) string { return "third" })
	if got := question.Ask(1); got != "second" {
		t.Errorf("the answer is %q", got)
	}
	stop()
	if got := question.Ask(1); got != "third" {
		t.Errorf("without the second listener, the answer is %q", got)
	}
}

func BenchmarkEmitWithNoListener(b *testing.B) {
	var signal event.Signal[[4]int]
	for b.Loop() {
		signal.Emit([4]int{1, 2, 3, 4})
	}
}
