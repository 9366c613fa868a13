package bench

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing/fstest"

	"moonstone/cmd/moonstone/shard"
	"moonstone/content"
	"moonstone/content/template"
	"moonstone/engine/ecs"
	"moonstone/engine/nav"
	"moonstone/engine/random"
	"moonstone/internal/suggest"
	"moonstone/systems/hook"
	"moonstone/systems/kind"
)

const (
	// ownNPCs is the usual population of the user's own content.
	ownNPCs = 10_000
	// bareID is the template of a script that is given none.
	bareID = "bench.bare"
	// mixSize is how many templates are drawn to stand for a shard's spawn regions.
	mixSize = 4096
)

// Own is the user's content. Nothing is written to it, and its saved world is not read.
type Own struct {
	// Dir is a shard folder. Without one, a template is of the built-in shard.
	Dir string
	// Template is the NPCs' template. With neither it nor a script, they are what the spawn regions would make.
	Template string
	// Script is the path of a Lua file that is the NPCs' script.
	Script string
}

func (o *Own) scenario() scenario {
	s := scenario{npcs: ownNPCs, template: o.Template, setUp: o.setUp, beforeTick: (*crowd).movePlayers, seeks: true}
	folder, _ := filepath.Abs(o.Dir) // "." has no name of its own
	s.name = cmp.Or(o.scriptID(), o.Template, filepath.Base(folder))
	if o.Script != "" {
		s.template = cmp.Or(o.Template, bareID)
	}
	return s
}

func (o *Own) setUp(c *crowd) error {
	c.world.Spawns.Paused = true // the population is the one asked for
	if err := c.scatter(); err != nil || o.Script == "" {
		return err
	}
	npc := c.world.Store.World.Query(c.world.Store.Mind).Entities()
	for name := range hook.Names {
		if slices.ContainsFunc(npc, func(e ecs.Entity) bool { return c.world.Scripts.Has(e, name) }) {
			return nil
		}
	}
	return fmt.Errorf("%s has no hook: it must make a global table with the file's name, as in `%[2]s = {}` and `function %[2]s.on_think(serial)`",
		o.Script, o.scriptID())
}

// scriptID is the script's name, and so that of its table.
func (o *Own) scriptID() string {
	if o.Script == "" {
		return ""
	}
	return strings.TrimSuffix(filepath.Base(o.Script), filepath.Ext(o.Script))
}

func (o *Own) read() (config shard.Config, err error) {
	files := content.Default()
	if o.Dir != "" {
		if files, err = content.Open(o.Dir); err != nil {
			return config, err
		}
	}
	if o.Dir == "" && o.Template == "" {
		files = fstest.MapFS{"scripts/init.lua": {}}
	}
	config, problems := shard.Read(files)
	if err := problems.Err(); err != nil {
		return config, fmt.Errorf("the shard cannot be measured until these are mended:\n%w", err)
	}
	if o.Script != "" {
		err = o.addScript(&config)
	}
	return config, err
}

var luaName = regexp.MustCompile(`^[A-Za-z_]\w*$`)

// addScript puts the script among the shard's, in place of any of the same name, and gives it to the template.
func (o *Own) addScript(config *shard.Config) error {
	source, err := os.ReadFile(o.Script)
	if err != nil {
		return fmt.Errorf("--script: %w", err)
	}
	if !luaName.MatchString(o.scriptID()) {
		return fmt.Errorf("--script %s: the file's name is that of its table, so rename it with only letters, digits and underscores", o.Script)
	}
	script := template.Script{ID: o.scriptID(), Folder: "mobiles"}
	name := strings.TrimPrefix(script.File(), "scripts/")
	scripts := fstest.MapFS{}
	for _, file := range content.Files(config.Files, "scripts") {
		_, inner, _ := strings.Cut(file, "/")
		if folder, rest, nested := strings.Cut(inner, "/"); nested && strings.EqualFold(folder, script.Folder) {
			inner = script.Folder + "/" + rest
		}
		if data, err := fs.ReadFile(config.Files, file); err != nil {
			return err
		} else if !strings.EqualFold(inner, name) {
			scripts[inner] = &fstest.MapFile{Data: data}
		}
	}
	scripts[name] = &fstest.MapFile{Data: source}
	config.Scripts, config.ScriptsName = scripts, "scripts"

	if o.Template == "" {
		if err := addBare(config.Catalog); err != nil {
			return err
		}
	}
	if t := config.Catalog.Mobile(cmp.Or(o.Template, bareID)); t != nil { // kindsOf reports one that is missing
		t.Script = script
	}
	return nil
}

// addBare gives a catalog the NPC of the wander scenario, which has a body and nothing else.
func addBare(catalog *template.Catalog) error {
	config, err := builtIn()
	if err != nil {
		return err
	}
	bare := config.Catalog.Mobile("wander")
	bare.ID = bareID
	catalog.Mobiles = append(catalog.Mobiles, bare)
	slices.SortFunc(catalog.Mobiles, func(a, b *template.Mobile) int { return strings.Compare(a.ID, b.ID) })
	for i, t := range catalog.Mobiles {
		t.Index = i
	}
	return nil
}

// located names the script in a message by the path that the user gave. o may be nil.
func (o *Own) located(message string) string {
	if o == nil || o.Script == "" {
		return message
	}
	return strings.ReplaceAll(message, template.Script{ID: o.scriptID(), Folder: "mobiles"}.File(), o.Script)
}

// kindsOf is the template with an id or, with none, a mix of them.
func kindsOf(catalog *template.Catalog, id string, seed uint64) ([]*template.Mobile, error) {
	if id == "" {
		return spawnMix(catalog, seed)
	}
	if t := catalog.Mobile(id); t != nil {
		return []*template.Mobile{t}, nil
	}
	var ids []string
	for _, t := range catalog.Mobiles {
		ids = append(ids, t.ID)
	}
	return nil, fmt.Errorf("--template: there is no mobile %q in templates/mobiles%s", id, suggest.Hint(id, ids))
}

// spawnMix draws templates as the spawn regions would, less those that only swim.
func spawnMix(catalog *template.Catalog, seed uint64) (mix []*template.Mobile, err error) {
	total := 0
	for _, region := range catalog.Spawns {
		if len(region.Items) == 0 {
			total += region.Max
		}
	}
	stream := random.New(seed, 2)
	for range min(total, 1) * mixSize {
		left := stream.IntN(total)
		for _, region := range catalog.Spawns {
			if len(region.Items) > 0 {
				continue
			}
			if left -= region.Max; left < 0 {
				if t := region.PickMobile(&stream); t != nil && kind.MoverOf(t)&nav.Walks != 0 {
					mix = append(mix, t)
				}
				break
			}
		}
	}
	if len(mix) == 0 {
		return nil, errors.New("the shard has no spawn region of NPCs that walk, to draw a population from: give --template or --script")
	}
	return mix, nil
}
