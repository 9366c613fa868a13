package tests

import (
	"encoding/hex"
	"strings"
	"testing"
	"time"

	"moonstone/internal/doctest"
	"moonstone/internal/features/civic"
	"moonstone/net/uo"
	"moonstone/shard/feature"
	"moonstone/tests/shardtest"
)

// expectFrames compares the packets that have no struct with some in hex, which are in ClassicUO's layouts.
func expectFrames(t *testing.T, p *tap, want ...string) {
	t.Helper()
	var got []string
	for _, packet := range p.take() {
		if unknown, is := packet.(uo.Unknown); is {
			got = append(got, strings.ToUpper(hex.EncodeToString(unknown.Frame)))
		}
	}
	if strings.Join(got, ",") != strings.ReplaceAll(strings.Join(want, ","), " ", "") {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestAUOClientHasItsOwnWindowsForBooksMapsAndHues(t *testing.T) {
	w := shardtest.New(t, shardtest.Options{Files: map[string]string{
		"templates/items/i.toml": `item = [{ id = "readable_book", item_id = 0xFF1 },
			{ id = "chart", item_id = 0x14EB, tags = { map_x1 = "1", map_y1 = "2", map_x2 = "65", map_y2 = "66", map_width = "16", map_height = "32", map_facet = "2" } }]`,
		"templates/books/diary.toml": "item_template = 'readable_book'\nwritable = true\npages = 2",
		"templates/books/tale.toml":  "item_template = 'readable_book'\ntitle = 'T'\nvariables = ['x']\ncontent = \"$x\\n\\n$$\"",
	}})
	ann, bob := joinTapped(w, uo.CreateCharacter{Name: "Ann", Race: uo.Human}), joinTapped(w, uo.CreateCharacter{Name: "Bob", Race: uo.Human})
	var serial string
	open := func(making string) {
		serial = w.Lua("it = "+making+"; return ('%%08X'):format(it)", ann.Serial)
		w.Lua("book.open(it, %[1]d); map.display(%[1]d, it)", ann.Serial)
		w.Run(100 * time.Millisecond)
	}
	send := func(p *tap, packet string) {
		p.Do(p.Send(sending{bytes: strings.Replace(packet, "IT", serial, 1)}.frame(t, p.Serial)))
	}
	expect := func(frames ...string) {
		t.Helper()
		expectFrames(t, ann, strings.ReplaceAll(strings.Join(frames, ","), "IT", serial))
	}

	open("book.give(%d, 'tale', { x = '$x' })")
	expect("D4 0012 IT 01 00 0002 0002 5400 0001 00", "66 0016 IT 0002 0001 0001 247800 0002 0001 2400")
	if send(ann, "66 IT 0001 0001 0001 4100"); !ann.Heard("That cannot be written in.") {
		t.Error("a printed book is written in")
	}

	open("book.give(%d, 'diary')")
	expect("D4 0011 IT 01 01 0002 0001 00 0001 00", "66 0011 IT 0002 0001 0000 0002 0000")
	send(ann, "D4 IT 0000 0000 0002 C3A9 0001 41")
	send(ann, "66 IT 0001 0002 0003 4100 00 420C00 00")
	send(ann, "66 IT 0001 0003 0001 4300")
	send(bob, "66 IT 0001 0001 0001 4400")
	w.Expect("é A true", `item.name(it), item.get_prop(it, "book.author"), item.get_prop(it, "book.content") == "\fA\n\nB \f"`)

	open("item.give(%d, 'chart')")
	expect("F5 IT 139D 0001 0002 0041 0042 0010 0020 0002", "56 IT 05 00 0000 0000", "56 IT 07 00 0000 0000")
	send(ann, "56 IT 06 00 0000 0000")
	send(ann, "56 IT 01 00 0003 0004")
	send(bob, "56 IT 05 00 0000 0000")
	ann.take()
	send(ann, "56 IT 01 00 0010 0004")
	expect("56 IT 05 00 0000 0000", "56 IT 01 00 0003 0004", "56 IT 07 01 0000 0000")

	w.Lua("hues = ''; for _ = 1, 2 do hue_picker.open(%d, 0xFAB, function(hue) hues = hues .. tostring(hue) .. ';' end) end", ann.Serial)
	w.Run(100 * time.Millisecond)
	expect("95 00000001 0000 0FAB", "95 00000002 0000 0FAB")
	send(ann, "95 00000002 0000 0FFF")
	send(ann, "95 00000002 0000 0005")
	w.Expect("nil;1001;", "hues")
}

func TestTheScheduleRunsTasksAndEventsOnce(t *testing.T) {
	w := shardtest.New(t, shardtest.Options{Dir: t.TempDir(), Files: map[string]string{
		"data/motd.toml": `lines = ["${player_name}, you are 1 of $users_online."]`,
		"data/schedule.toml": `event = [{ id = "fair", name = "Fair", from = "01-01", to = "12-31" }]
			task = [{ id = "count", action = "lua", script = "fair", when = { every = "hour", at = ":30" } },
				{ id = "cry", action = "broadcast", text = "Oyez", when = { every = "hour", at = ":30" } },
				{ id = "stop", action = "shutdown", warnings = [2], when = { every = "hour", at = ":30" } }]`,
		"scripts/events/fair.lua": `local function note(what) return function(id) world.set_prop("log", (world.get_prop("log") or "") .. what .. id) end end
			fair = { on_start = note "+", on_end = note "-", on_login = note "@", run = note "!" }`,
	}})
	w.Run(time.Second)
	wait := npcNumber(w, "math.floor(schedule.next('count') - world.now())")
	w.Stop()
	w.Start(time.Duration(wait-4)*time.Second + time.Hour) // so one round is missed
	stops := 0
	feature.Get[*civic.Scheduler](w.Shard.World()).OnShutdown.Listen(func(string) { stops++ })
	ann := w.Join("Ann")
	w.Run(6 * time.Second)
	for _, text := range []string{"Ann, you are 1 of 1.", "The shard shuts down in 2 seconds.", "Oyez"} {
		if !ann.Heard(text) {
			t.Errorf("Ann has not heard %q", text)
		}
	}
	w.Expect("true false", "schedule.set_event('fair', 'off'), schedule.is_active('fair')")
	w.Run(time.Second)
	w.Expect("+fair@fair!count-fair", "world.get_prop('log')")
	if stops != 1 {
		t.Errorf("%d stops are asked for", stops)
	}
}

func TestTheManualsBookAndScheduleWork(t *testing.T) {
	files := doctest.Files(t, "books.md")
	files["data/schedule.toml"] = doctest.Files(t, "schedule.md")["data/schedule.toml"]
	files["templates/items/i.toml"] = `item = [{ id = "readable_scroll", item_id = 0x14ED }]`
	w := shardtest.New(t, shardtest.Options{Files: files})
	w.Expect("Ann is to appear on Monday. The fare is enclosed.", `item.get_prop(book.give(%d, "summons", { day = "Monday" }), "book.content")`, w.Join("Ann").Serial)
	w.Expect("Midwinter true", `schedule.events()[1].name, schedule.next("reminder") > world.now()`)
}
