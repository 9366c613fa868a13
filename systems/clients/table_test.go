package clients

import (
	"fmt"
	"math/rand/v2"
	"reflect"
	"strings"
	"testing"

	"moonstone/engine/ecs"
	"moonstone/net/uo"
	"moonstone/systems/report"
)

func TestMistakesInTheTablePanic(t *testing.T) {
	for want, enter := range map[string]func(*Table){
		"uo.Step is in the table twice": func(t *Table) { Handle(t, func(*Client, uo.Step) {}) },
		"uo.Seed is in the table twice": Ignore[uo.Seed],
		"uo.Button of kind 28 is in the table twice": func(t *Table) {
			HandleKind(t, uo.ButtonGuild, func(*Client, uo.Button) {})
			HandleKind(t, uo.ButtonGuild, func(*Client, uo.Button) {})
		},
		"report.Swing is in the table twice": func(t *Table) {
			Deliver(t, func(*Client, report.Swing) {})
			Deliver(t, func(*Client, report.Swing) {})
		},
		"has a struct for packet 02": func(t *Table) { HandleRaw(t, 0x02, func(*Client, []byte) {}) },
		"not for an interface":       func(t *Table) { Deliver(t, func(*Client, report.Report) {}) },
	} {
		t.Run(want, func(t *testing.T) {
			defer func() {
				if got := fmt.Sprint(recover()); !strings.Contains(got, want) {
					t.Errorf("the panic is %s", got)
				}
			}()
			enter(New(Options{}, Systems{}).Table)
		})
	}
}

func TestAFallbackGivesWayWhicheverIsEnteredFirst(t *testing.T) {
	table, ran := newTable(nil), ""
	Handle(table.Fallback(), func(*Client, uo.Click) { ran += "fallback " })
	Handle(table, func(*Client, uo.Click) { ran += "click " })
	Handle(table, func(*Client, uo.Use) { ran += "use " })
	Handle(table.Fallback(), func(*Client, uo.Use) { ran += "fallback " })
	Intercept(table.Fallback(), func(*Client, uo.Use) bool { ran += "last "; return false })
	Intercept(table, func(*Client, uo.Use) bool { ran += "first "; return false })

	c := &Client{table: table}
	c.handle(uo.Click{}) // on the character screens, where it counts for nothing
	c.player = ecs.NewWorld().Create()
	c.handle(uo.Click{})
	c.handle(uo.Use{})
	if want := "click first last use "; ran != want {
		t.Errorf("ran %q, want %q", ran, want)
	}
}

func TestByTypeTellsManyTypesApart(t *testing.T) {
	sample := func(n int) any { return reflect.Zero(reflect.ArrayOf(n, reflect.TypeFor[byte]())).Interface() }
	var table byType[int]
	for n := 1; n <= 300; n++ {
		if table.get(sample(n)) != 0 {
			t.Fatalf("type %d is found before it is added", n)
		}
		table.add(sample(n), n)
	}
	for n := 1; n <= 300; n++ {
		if got := table.get(sample(n)); got != n {
			t.Errorf("type %d gives %d", n, got)
		}
	}
}

// BenchmarkDeliver is the cost of finding and calling a report's entry, for the reports of a fight.
func BenchmarkDeliver(b *testing.B) {
	table := newTable(nil)
	reports := []report.Report{
		count[report.Text](table), count[report.Sound](table), count[report.Animation](table), count[report.Swing](table),
		count[report.Damage](table), count[report.Effect](table), count[report.Belongings](table), count[report.PartyStatus](table),
	}
	c := &Client{table: table}
	order := shuffled(reports)
	for i := 0; b.Loop(); i++ {
		c.Deliver(order[uint16(i)])
	}
}

// shuffled is an order that the processor cannot learn.
func shuffled(reports []report.Report) (order *[1 << 16]report.Report) {
	order = new([1 << 16]report.Report)
	dice := rand.New(rand.NewPCG(1, 1))
	for i := range order {
		order[i] = reports[dice.IntN(len(reports))]
	}
	return order
}

func count[R report.Report](t *Table) (sample R) {
	Deliver(t, func(c *Client, _ R) { c.held++ })
	return sample
}
