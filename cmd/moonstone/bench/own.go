package bench

import (
	"cmp"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing/fstest"

	"moonstone/content"
	"moonstone/content/template"
	"moonstone/engine/ecs"
	"moonstone/shard"
	"moonstone/systems/hook"
)

const (
	// ownNPCs is the usual population of the user's own content.
	ownNPCs = 10_000
	// bareID is the template of a script that is given none.
	bareID = "bench.bare"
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
	s := scenario{npcs: ownNPCs, template: o.Template, content: o.read, setUp: o.setUp, beforeTick: (*crowd).movePlayers, findsPaths: true}
	folder, _ := filepath.Abs(o.Dir) // "." has no name of its own
	s.name = cmp.Or(o.scriptID(), o.Template, filepath.Base(folder))
	if o.Script != "" {
		s.template = cmp.Or(o.Template, bareID)
	}
	return s
}

func (o *Own) setUp(c *crowd) error {
	if err := c.scatterAlone(); err != nil || o.Script == "" {
		return err
	}
	npcs := c.world.Store.World.Query(c.world.Store.Mind).Entities()
	for number := range hook.NamesMax {
		name := hook.Name(number)
		if slices.ContainsFunc(npcs, func(e ecs.Entity) bool { return c.world.Scripts.Has(e, name) && !c.world.Scripts.Broken(e, name) }) {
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
	if problems.Err() == nil {
		if o.Script != "" {
			if err := o.addScript(&config); err != nil {
				return config, err
			}
		}
		problems = shard.CheckScripts(config) // a shard would skip a broken one, and so seem fast
	}
	if err := problems.Err(); err != nil {
		return config, fmt.Errorf("nothing can be measured until these are fixed:\n%s", o.located(err.Error()))
	}
	return config, nil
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
	// A shard finds a file in any letter case, by a script_id that is spelt as the table is.
	if table := regexp.MustCompile(`(?im)^\x{FEFF}?[ \t]*(` + script.ID + `)\s*=`).FindSubmatch(source); table != nil {
		script.ID = string(table[1])
	}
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
	file := template.Script{ID: o.scriptID(), Folder: "mobiles"}.File()
	return regexp.MustCompile("(?i)"+regexp.QuoteMeta(file)).ReplaceAllLiteralString(message, o.Script)
}
