package content

import (
	"regexp"
	"slices"
	"strings"

	"moonstone/content/template"
	"moonstone/internal/fixture"
)

// decorationStyle is what follows from a decoration's type.
type decorationStyle struct {
	kind        template.DecorationKind
	templates   []string // the first that the shard has is used, or else the plain one
	doors       *fixture.DoorSet
	hasGraphic  bool // its template's graphic will do
	addon       bool // it stands for several items, unless it has an item_id
	unsupported bool
}

// These match a type in lower case with no separators.
var (
	doorType        = regexp.MustCompile(`(door|gate)(short)?\d*$`)
	lightType       = regexp.MustCompile(`candle|candelabra|lantern|lamppost|sconce|torch|brazier|heatingstand|^light$`)
	unsupportedType = regexp.MustCompile(`teleporter$|spawner$|^markcontainer$|^(hint|warning)item$`)
)

var wordStart = regexp.MustCompile(`([a-z0-9])([A-Z])`)

// snakeCase turns ThiefGuild into thief_guild.
func snakeCase(name string) string {
	return strings.ToLower(strings.Join(strings.Fields(wordStart.ReplaceAllString(name, "${1}_$2")), "_"))
}

func styleOf(decorationType string) decorationStyle {
	of := func(kind template.DecorationKind, templates ...string) decorationStyle {
		return decorationStyle{kind: kind, templates: templates}
	}
	ready := func(kind template.DecorationKind, id string) decorationStyle {
		return decorationStyle{kind: kind, templates: []string{id}, hasGraphic: true}
	}
	words := strings.Split(snakeCase(decorationType), "_")
	switch bare := strings.Join(words, ""); {
	case bare == "removed":
		return of(template.RemovedDecoration)
	case bare == "nodoors":
		return of(template.NoDoorsDecoration)
	case bare == "teleporter":
		return ready(template.TeleporterDecoration, template.DecorationTeleporterID)
	case bare == "keywordteleporter":
		return ready(template.KeywordTeleporterDecoration, template.DecorationKeywordTeleporterID)
	case bare == "interactionteleporter":
		return of(template.UsedTeleporterDecoration)
	case unsupportedType.MatchString(bare):
		return decorationStyle{unsupported: true}
	case strings.HasSuffix(bare, "moongate"):
		return of(template.StaticDecoration, "decoration_public_moongate", "public_moongate")
	case doorType.MatchString(bare) || slices.Contains(words, "door") || slices.Contains(words, "gate"):
		style := of(template.DoorDecoration, template.DecorationDoorID)
		if i := slices.IndexFunc(fixture.DoorSets, func(set fixture.DoorSet) bool { return strings.EqualFold(set.Type, bare) }); i >= 0 {
			style.doors = &fixture.DoorSets[i]
		}
		return style
	case strings.HasPrefix(bare, "fillable") || bare == "librarybookcase":
		return ready(template.FillableDecoration, template.DecorationFillableID)
	case strings.HasSuffix(bare, "addon"):
		return decorationStyle{addon: true}
	case lightType.MatchString(bare):
		return of(template.LightDecoration, template.DecorationLightID)
	case bare == "bulletinboard":
		return of(template.StaticDecoration, "bulletin_board")
	case bare == "clock" || bare == "trainingdummy" || bare == "archerybutte":
		return of(template.StaticDecoration, "decoration_"+strings.Join(words, "_"))
	}
	return decorationStyle{}
}
