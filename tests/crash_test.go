package tests

import (
	"bufio"
	"cmp"
	"context"
	"encoding/json"
	"flag"
	"fmt"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"moonstone/components"
	"moonstone/content/template"
	"moonstone/engine/ecs"
	"moonstone/engine/random"
	"moonstone/engine/store"
	"moonstone/net/bot"
	"moonstone/net/uo"
)

var (
	crashRounds = flag.Int("crash-rounds", 10, "how often the crash test kills the server")
	crashSeed   = flag.Uint64("crash-seed", 1, "the seed of the moments at which it does")
)

// crashScript mints gold for each new character, and notes the last number that each has said.
// With each number it sets a fuse, whose timer is due up to 3 s later, and makes a record, which an effect ends.
const crashScript = `
events.on("character_created", function(e)
  item.give(e.serial, "0x0eed_gold_coin", 1000)
  world.set_prop("minted", (world.get_prop("minted") or 0) + 1000)
  if not world.get_prop("chest") then world.set_prop("chest", item.create("chest", e.map, e.x, e.y, e.z)) end
end)
function bump(key) world.set_prop(key, (world.get_prop(key) or 0) + 1) end
effect.declare("vow", { on_end = function(s) wait(0.1) bump("kept") record.delete(s) end })
events.on("character_entered_world", function(e)
  if #item.find(e.serial, "trade_tray") > 0 and not trade.partner(e.serial) then bump("stranded") end
end)
events.on("trade_completed", function(e) if #e.got.items > 0 then bump("traded") end end)
events.on("player_say", function(e)
  mobile.set_prop(e.serial, "said", tonumber(e.text))
  item.start_timer(item.create("fuse", 0, 1000, 1000, 0), tonumber(e.text) % 2 == 0 and "quick" or "slow", 0.05 + 3 * math.random())
  effect.apply(record.create("vow"), "vow", 0.05 + 3 * math.random())
  bump("lit")
end)
`

// crashTour takes the players in turn to the chest, to a house with a secure coffer and a vendor, and onto a boat.
// The vendor's till is in a component that readFile does not know, so a prop follows it, and each start compares the two.
const crashTour = `
local get, set = world.get_prop, world.set_prop
local function settle(owner, e)
  if not get("boat") then
    local berth = world.docks(0)[1].berth
    set("boat", assert(boat.launch(item.create_in(owner, "skiff_deed"), owner, berth.x, berth.y, skiff)))
  end
  bump("sites")
  local x, y = e.x - 30 + 3 * get("sites"), e.y - 40 -- in the meadow north of the town
  if house.site_refusal("hut_deed", 0, x, y) then return end
  local home = assert(build(owner, x, y))
  local floor = house.info(home).z + 7
  assert(mobile.teleport(owner, x, y - 1, floor))
  assert(house.set_public(home, owner, true))
  assert(house.secure(owner, item.create("coffer", 0, x + 1, y, floor), "stranger"))
  set("vendor", assert(player_vendor.place(owner, "clerk")))
  set("home", home)
end
local function shop(player, vendor)
  local stock = player_vendor.info(vendor).stock
  if not player_vendor.owns(vendor, player) then
    local quote = stock[1] and player_vendor.quote(vendor, stock[1])
    if quote and player_vendor.buy(vendor, player, quote.item, quote.token) then bump("sold") end
  elseif #stock == 0 then
    local ware = item.create_in(player, "ware")
    bump("wares")
    assert(player_vendor.stock(vendor, player, ware))
    assert(player_vendor.set_price(vendor, player, ware, 3))
  end
  if math.random(12) == 1 and player_vendor.collect(vendor, player) then bump("collected") end
  set("till", player_vendor.info(vendor).till)
end
events.on("character_entered_world", function()
  if get("vendor") and player_vendor.info(get("vendor")).till ~= (get("till") or 0) then bump("astray") end
end)
events.on("player_say", function(e)
  if not get("home") then return settle(e.serial, item.location(get("chest"))) end
  local stop, home, mast = math.floor(get("lit") / 30) % 3 + 1, house.info(get("home")), item.location(get("boat"))
  if mobile.get_prop(e.serial, "stop") ~= stop then
    local to = ({ item.location(get("chest")), { x = home.x, y = home.y, z = home.z + 7 }, { x = mast.x, y = mast.y - 3, z = mast.z + 3 } })[stop]
    mobile.set_prop(e.serial, "stop", stop)
    mobile.teleport(e.serial, to.x, to.y, to.z)
  elseif stop == 2 then
    shop(e.serial, get("vendor"))
  end
end)
`

// crashFuse is costly enough that the timers of a downtime take several ticks. Half of them wait.
const crashFuse = `
fuse = { on_timer = function(serial, name)
  for _ = 1, 100000 do end
  if name == "slow" then wait(0.3) end
  bump(item.get_prop(serial, "burnt") and "burnt twice" or "burnt")
  item.set_prop(serial, "burnt", true)
end }
`

const (
	crashChest        = "[[item]]\nid = 'chest'\nitem_id = 0x0E43\nmovable = false\ncontainer_gump = 0x49\n"
	crashFuseTemplate = "[[item]]\nid = 'fuse'\nitem_id = 0x1420\nmovable = false\nscript_id = 'fuse'\n"
	crashWare         = "[[item]]\nid = 'ware'\nitem_id = 0x09D0\nmovable = true\nstackable = false\n"
	chestGraphic      = 0x0E43
	holdGraphic       = 0x3EAE
	goldGraphic       = 0x0EED
)

func TestAKilledServerLosesNoGoldOrTimerAndAtMostTwoSeconds(t *testing.T) {
	if testing.Short() {
		t.Skip("it takes real time, and the race detector cannot see into the server")
	}
	dir, program := t.TempDir(), filepath.Join(t.TempDir(), "moonstone.exe")
	if output, err := exec.Command("go", "build", "-o", program, "moonstone/cmd/moonstone").CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, output)
	}
	for name, text := range map[string]string{
		"moonstone.toml":            "[rules.trade]\npause_seconds = 0\n",
		"templates/items/huts.toml": hutTemplates, "templates/items/skiff.toml": skiffTemplates, "templates/mobiles/clerk.toml": clerkTemplate,
		"scripts/init.lua": hutKind + skiffKind + crashScript + crashTour, "scripts/items/fuse.lua": crashFuse, "templates/items/crash.toml": crashChest + crashFuseTemplate + crashWare,
	} {
		mustSave(t, os.MkdirAll(filepath.Dir(filepath.Join(dir, name)), 0o777))
		mustSave(t, os.WriteFile(filepath.Join(dir, name), []byte(text), 0o666))
	}
	dice, reached := random.New(*crashSeed, 0), map[string]int{}
	movers := []*goldMover{{name: "Ann", dice: 1}, {name: "Bob", dice: 2}, {name: "Cat", dice: 3}}
	lacking := func() bool { return slices.Contains(slices.Collect(maps.Values(reached)), 0) }
	// Less than half of all crashes come in the middle of a trade, so an unlucky run goes on.
	for round := 0; round < *crashRounds || lacking() && round < *crashRounds+20; round++ {
		server, address := startServer(t, program, dir)
		var moving sync.WaitGroup
		for _, mover := range movers {
			client := mover.enter(t, address)
			moving.Go(func() { mover.run(t.Context(), client) })
		}
		// Only a round of over 2 s can break the bound; a short one ends near the first checkpoints.
		lasts := dice.Between(50, 1000)
		if round%3 == 0 {
			lasts += 2200
		}
		time.Sleep(time.Duration(lasts) * time.Millisecond)
		killed := time.Now()
		mustSave(t, server.Process.Kill())
		_ = server.Wait()
		moving.Wait()
		for what, count := range checkAfterCrash(t, dir, movers, killed) {
			reached[what] += min(count, 1)
		}
	}
	if t.Log("the rounds after which the file had each:", reached); lacking() {
		t.Error("no crash left one of these in the file")
	}
}

func startServer(t *testing.T, program, dir string) (server *exec.Cmd, address string) {
	server = exec.CommandContext(t.Context(), program, "serve", "--dir", dir, "--listen", "127.0.0.1:0", "--web", "127.0.0.1:0")
	logs, err := server.StderrPipe()
	mustSave(t, err)
	mustSave(t, server.Start())
	var seen strings.Builder
	for lines := bufio.NewScanner(logs); lines.Scan(); fmt.Fprintln(&seen, lines.Text()) {
		var line struct{ Message, Address string }
		if json.Unmarshal(lines.Bytes(), &line) == nil && strings.Contains(line.Message, "UO clients") && line.Address != "" {
			go func() {
				for lines.Scan() {
					if strings.Contains(lines.Text(), `"level":"error"`) {
						t.Error(lines.Text())
					}
				}
			}()
			return server, line.Address
		}
	}
	t.Fatalf("the server did not start:\n%s", &seen)
	return nil, ""
}

// checkAfterCrash counts what the file has of each thing that the test must reach.
func checkAfterCrash(t *testing.T, dir string, movers []*goldMover, killed time.Time) map[string]int {
	// A copy, so that it is the next server that finds the files as the crash left them.
	copied := t.TempDir()
	mustSave(t, os.CopyFS(copied, os.DirFS(dir)))
	file, err := store.Open(copied, nil)
	mustSave(t, err)
	defer file.Close()
	saved, world := readFile(t, file)
	checkContainment(t, saved)
	props := *saved.Props.Get(world)
	count := func(key string) int { n, _ := props[key].(float64); return int(n) }
	if goldIn(saved)+count("till") != count("minted") || count("astray") > 0 {
		t.Fatalf("%d gold was minted, and %d was saved beside a till of %d, which %d logins found otherwise", count("minted"), goldIn(saved), count("till"), count("astray"))
	}
	if wares := amountIn(saved, "ware", ""); wares != count("wares") {
		t.Fatalf("%d wares were made, and %d were saved", count("wares"), wares)
	}
	if burning := saved.World.Query(saved.Timers, saved.Item).Count(); count("lit") != count("burnt")+burning || count("burnt twice") > 0 {
		t.Fatalf("of %d timers, %d are saved, %d have rung, and %d have rung again", count("lit"), burning, count("burnt"), count("burnt twice"))
	}
	if vows := saved.World.Query(saved.Record).Count(); count("lit") != count("kept")+vows || count("burnt") > 20 && count("kept") == 0 {
		t.Fatalf("of %d records, %d are saved, and %d effects have ended", count("lit"), vows, count("kept"))
	}
	for _, mover := range movers {
		said := 0.0
		for _, e := range saved.World.Query(saved.Player).Entities() {
			if string(*saved.Name.Get(e)) != mover.name {
				continue
			}
			if mover.exists = true; saved.Props.Has(e) {
				said, _ = (*saved.Props.Get(e))["said"].(float64)
			}
		}
		if mover.heardAt = mover.heardAt[int(said)-mover.saved:]; len(mover.heardAt) > 0 && !mover.heardAt[0].IsZero() {
			if lost := killed.Sub(mover.heardAt[0]); lost > 2*time.Second {
				t.Fatalf("what %s did %v before the crash is lost", mover.name, lost)
			}
		}
		mover.saved, mover.heardAt = int(said), nil
	}
	if count("stranded") > 0 {
		t.Fatal("a player has come back with gold still on offer")
	}
	return map[string]int{
		"timers rung": count("burnt"), "trades made": count("traded"),
		"wares sold": count("sold"), "tills collected": count("collected"), "gold in the till": count("till"),
		"gold in the chest": amountIn(saved, coinID, "chest"), "gold on offer": amountIn(saved, coinID, "trade_tray"),
		"gold in the secure": amountIn(saved, coinID, "coffer"), "gold in the hold": amountIn(saved, coinID, "skiff_hold"),
	}
}

// amountIn counts the items of one template that lie directly in the containers of another, or with "" anywhere.
func amountIn(s *components.Store, id, container string) (amount int) {
	is := func(e ecs.Entity, id string) bool { return s.Symbols.ID(components.ValueOf(s.Item, e).Template) == id }
	for _, e := range s.World.Query(s.Item).Entities() {
		if is(e, id) && (container == "" || is(s.Find(components.ValueOf(s.Contained, e).Parent), container)) {
			amount += int(s.Item.Get(e).Amount)
		}
	}
	return amount
}

func goldIn(s *components.Store) int { return amountIn(s, coinID, "") }

// goldMover is a player who moves gold about, trades it, and counts aloud.
type goldMover struct {
	name    string
	dice    random.Stream
	exists  bool
	saved   int         // the last number that the file has
	heardAt []time.Time // when the server echoed each number after that
}

func (m *goldMover) enter(t *testing.T, address string) *bot.Bot {
	client, err := bot.Dial(t.Context(), bot.Options{Address: address, Account: m.name, Password: "a long secret"})
	mustSave(t, err)
	mustSave(t, client.WaitFor(t.Context(), func(v *bot.View) bool { return v.Listed }))
	if m.exists {
		mustSave(t, client.Play(0))
	} else {
		mustSave(t, client.Create(uo.CreateCharacter{Name: m.name, Race: uo.Human}))
	}
	mustSave(t, client.WaitFor(t.Context(), func(v *bot.View) bool { return v.InWorld }))
	return client
}

// run goes on until the server dies.
func (m *goldMover) run(ctx context.Context, client *bot.Bot) {
	defer client.Close()
	for {
		if m.dice.IntN(3) > 0 {
			moveGold(client, &m.dice)
		} else {
			tradeGold(client, &m.dice)
		}
		m.heardAt = append(m.heardAt, time.Time{})
		number := fmt.Sprintf("%09d", m.saved+len(m.heardAt))
		echoed := func(v *bot.View) bool { return v.Heard(number) }
		if client.Say(number) != nil || client.WaitFor(ctx, echoed) != nil {
			return
		}
		m.heardAt[len(m.heardAt)-1] = time.Now()
		time.Sleep(30 * time.Millisecond)
	}
}

// moveGold takes one step in moving gold between a client's pack and a chest: it opens one, lifts
// part of a pile, or drops what it holds. A failure to send shows in what the caller does next.
func moveGold(client *bot.Bot, dice *random.Stream) {
	var containers, shut []uint32
	var piles []bot.Item
	held := bot.Get(client, func(v *bot.View) uint32 {
		pack, _ := v.Worn(v.Self.Serial, uo.Layer(template.LayerBackpack))
		for serial, item := range v.Items {
			switch isContainer := serial == pack.Serial || item.Graphic == chestGraphic || item.Graphic == holdGraphic; {
			case isContainer && item.Open:
				containers = append(containers, serial)
			case isContainer:
				shut = append(shut, serial)
			case item.Graphic == goldGraphic:
				piles = append(piles, item)
			}
		}
		return v.Held
	})
	slices.Sort(containers)
	slices.SortFunc(piles, func(a, b bot.Item) int { return int(a.Serial) - int(b.Serial) })
	switch {
	case held != 0 && len(containers) > 0:
		_ = client.DropOnto(random.Pick(dice, containers))
	case len(shut) > 0 && dice.IntN(2) == 0:
		_ = client.Use(random.Pick(dice, slices.Sorted(slices.Values(shut))))
	case len(piles) > 0:
		pile := random.Pick(dice, piles)
		_ = client.Lift(pile.Serial, dice.Between(1, pile.Amount))
	}
}

// tradeGold takes one step in a trade: it offers the gold that it holds to another player, or accepts.
func tradeGold(client *bot.Bot, dice *random.Stream) {
	var held uint32
	var window bot.Trade
	var others []uint32
	client.Look(func(v *bot.View) { held, window, others = v.Held, v.Trade, slices.Sorted(maps.Keys(v.Mobiles)) })
	switch {
	case held != 0 && len(others) > 0:
		_ = client.DropOnto(cmp.Or(window.Partner, random.Pick(dice, others)))
	case window.Mine != 0 && dice.IntN(2) == 0:
		_ = client.AcceptTrade(true)
	}
}
