package tests

import (
	"bytes"
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"moonstone/internal/checkout"
	"moonstone/internal/doctest"
	"moonstone/net/bot"
	"moonstone/net/uo"
	"moonstone/shard/feature"
	"moonstone/systems/clients"
	"moonstone/systems/report"
	"moonstone/tests/shardtest"
)

// packetsAndReports finds in the source each type that is a client's packet or a report, as "uo.Step".
func packetsAndReports(t *testing.T) (names []string) {
	marks := []string{"essential", "ambient", "Essential", "Ambient", "report.Essential", "report.Ambient"}
	embedsMark := func(f *ast.Field) bool { return f.Names == nil && slices.Contains(marks, types.ExprString(f.Type)) }
	read := func(path string, _ fs.DirEntry, err error) error {
		if err != nil || !strings.HasSuffix(path, ".go") || strings.HasSuffix(path, "_test.go") {
			return err
		}
		source, err := os.ReadFile(path)
		if err != nil || !bytes.Contains(source, []byte("report")) && !bytes.Contains(source, []byte("fromClient")) {
			return err
		}
		file, err := parser.ParseFile(token.NewFileSet(), path, source, parser.SkipObjectResolution)
		for node := range ast.Preorder(file) {
			switch node := node.(type) {
			case *ast.FuncDecl:
				if node.Name.Name == "fromClient" {
					names = append(names, file.Name.Name+"."+types.ExprString(node.Recv.List[0].Type))
				}
			case *ast.TypeSpec:
				if s, ok := node.Type.(*ast.StructType); ok && slices.ContainsFunc(s.Fields.List, embedsMark) && !slices.Contains(marks, node.Name.Name) {
					names = append(names, file.Name.Name+"."+node.Name.Name)
				}
			}
		}
		return err
	}
	for _, folder := range []string{"net/uo", "systems", "internal/features", "lua", "shard"} {
		if err := filepath.WalkDir(checkout.Path(folder), read); err != nil {
			t.Fatal(err)
		}
	}
	return names
}

func TestEveryPacketAndReportIsInTheTable(t *testing.T) {
	w := shardtest.New(t, shardtest.Options{})
	covered := []string{"uo.Unknown"} // which the server skips
	for _, kind := range feature.Get[*clients.System](w.World()).Table.Covered() {
		covered = append(covered, kind.String())
	}
	declared := packetsAndReports(t)
	slices.Sort(covered)
	slices.Sort(declared)
	if diff := cmp.Diff(declared, covered); diff != "" {
		t.Errorf("each with a minus needs clients.Handle, Ignore or Deliver in a feature's Packets:\n%s", diff)
	}
}

type knocked struct {
	report.Essential
	Times int
}

func knockPackets(_ *feature.World, t *clients.Table) {
	knocks := clients.NewState[int](t)
	clients.HandleRaw(t, 0xBFE0, func(c *clients.Client, body []byte) {
		*knocks.Of(c) += len(body)
		c.Outbox.To(c.Player(), knocked{Times: *knocks.Of(c)})
	})
	clients.Deliver(t, func(c *clients.Client, r knocked) {
		clients.Send(c, uo.Unknown{Frame: []byte{0xBF, 0, 6, 0, 0xE0, byte(r.Times)}})
	})
	clients.HandleKind(t, uo.CommandVirtue, func(c *clients.Client, _ uo.TextCommand) { c.Tell("Knock first.") })
	t.Tooltips.Listen(func(tip *clients.Tooltip) {
		tip.Add(fmt.Sprintf("You have knocked %d times", *knocks.Of(tip.Client)))
	})
}

func worldWithPackets(t *testing.T, packets func(*feature.World, *clients.Table)) *shardtest.World {
	return shardtest.New(t, shardtest.Options{Features: []feature.Feature{{Name: "test", Packets: packets}}})
}

func TestAFeatureHasPacketsReportsAndStateOfItsOwn(t *testing.T) {
	source, err := os.ReadFile(checkout.Path("tests", "packet_table_test.go"))
	if err != nil || !strings.Contains(string(source), doctest.Blocks(t, "protocol.md", "go")[0]) {
		t.Error("the example of protocol.md is not knockPackets", err)
	}
	w := worldWithPackets(t, knockPackets)
	ann, bob := joinTapped(w, uo.CreateCharacter{Name: "Ann", Race: uo.Human}), w.Join("Bob")
	tooltip := func() uo.Tooltip {
		ann.Do(ann.Send(uo.TooltipRequest{Serials: []uint32{bob.Serial}}))
		return bot.Get(ann.Bot, func(v *bot.View) uo.Tooltip { return v.Tooltips[bob.Serial] })
	}
	before := tooltip()

	knock := uo.Unread{ID: 0xBFE0, Body: []byte{1, 1}}
	bob.Do(bob.Send(knock))
	ann.take()
	ann.Do(ann.Send(knock, uo.Unread{ID: 0xBFE1}, knock))
	want := []uo.ServerPacket{uo.Unknown{Frame: []byte{0xBF, 0, 6, 0, 0xE0, 2}}, uo.Unknown{Frame: []byte{0xBF, 0, 6, 0, 0xE0, 4}}}
	if diff := cmp.Diff(want, ann.take()); diff != "" {
		t.Error(diff)
	}
	if skipped := w.Clients.Server.Stats().Unknown; skipped != 1 {
		t.Errorf("%d packets were skipped, want the one that nobody handles", skipped)
	}
	if after := tooltip(); len(after.Lines) != 2 || after.Lines[1].Args != "You have knocked 4 times" || after.Revision == before.Revision {
		t.Errorf("the tooltip went from %+v to %+v", before, after)
	}
	if ann.Do(ann.Send(uo.TextCommand{Kind: uo.CommandVirtue})); !ann.Heard("Knock first.") {
		t.Error("the virtue macro is not the feature's")
	}
}

func TestAFeatureTakesOverWhatWasRefusedInWords(t *testing.T) {
	w := worldWithPackets(t, func(_ *feature.World, t *clients.Table) {
		clients.Handle(t, func(c *clients.Client, p uo.CastSpell) { c.Tell(fmt.Sprint("spell ", p.Spell)) })
		clients.HandleKind(t, uo.SpeechYell, func(c *clients.Client, p uo.Speech) { c.Tell("yell " + p.Text) })
		clients.HandleRaw(t, 0xA7, func(c *clients.Client, body []byte) { c.Tell("tip " + string(body)) })
		clients.Intercept(t, func(c *clients.Client, p uo.Drop) bool {
			c.Tell("offer to " + c.Kinds.Name(c.Find(p.Onto)))
			return true
		})
	})
	ann, bob := joinTapped(w, uo.CreateCharacter{Name: "Ann", Race: uo.Human}), w.Join("Bob")
	ann.take()
	ann.Do(ann.Send(uo.CastSpell{Spell: 5}, uo.Speech{Type: uo.SpeechYell, Text: "hail"}, uo.Unread{ID: 0xA7, Body: []byte("yes")},
		uo.Drop{Onto: bob.Serial}, uo.TextCommand{Kind: uo.CommandVirtue}, uo.Speech{Text: "aloud"}))
	var heard []string
	for _, packet := range ann.take() {
		if message, ok := packet.(uo.Message); ok {
			heard = append(heard, message.Text)
		}
	}
	want := []string{"spell 5", "yell hail", "tip yes", "offer to Bob", "This shard has no virtues.", "aloud"}
	if diff := cmp.Diff(want, heard); diff != "" {
		t.Error(diff)
	}
}

func TestAReportThatNoFeatureDeliversIsLoggedOnce(t *testing.T) {
	w := shardtest.New(t, shardtest.Options{})
	ann := w.Join("Ann")
	w.Outbox.To(ann.Entity, knocked{})
	w.Outbox.To(ann.Entity, knocked{})
	w.Tick()
	if n := strings.Count(w.Log(), "tests.knocked"); n != 1 {
		t.Errorf("it is named %d times in:\n%s", n, w.Log())
	}
}
