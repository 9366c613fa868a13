package content

import (
	"slices"

	"moonstone/content/internal/document"
	"moonstone/content/template"
)

const harvestFile = "data/harvest.toml"

func (l *loader) harvests() map[string]*template.Harvest {
	all := map[string]*template.Harvest{}
	for _, file := range l.Files(harvestFile) {
		l.TOML(file).Decode(document.Fields{"resource": eachElement(func(table *document.Value) {
			h := decodeHarvest(table)
			if other := all[h.ID]; other != nil {
				reportTwice(table, "resource", other.Header)
			} else if h.ID != "" {
				all[h.ID] = h
			}
		})})
	}
	return all
}

func decodeHarvest(table *document.Value) *template.Harvest {
	const areaMax, week = 256, 7 * 24 * 60
	h := &template.Harvest{Header: headerAt(table)}
	amount, minutes := document.Int(1, 1_000_000), document.Int(0, week)
	table.Decode(document.Fields{
		"comment":             document.Ignore,
		"id":                  document.Into(&h.ID, tradeWord),
		"area":                document.Into(&h.Area, document.Int(1, areaMax)),
		"amount_min":          document.Into(&h.Amount.Min, amount),
		"amount_max":          document.Into(&h.Amount.Max, amount),
		"respawn_min_minutes": document.Into(&h.RespawnMinutes.Min, minutes),
		"respawn_max_minutes": document.Into(&h.RespawnMinutes.Max, minutes),
		"vein":                eachElement(func(vein *document.Value) { addVein(h, vein) }),
	})
	requireAll(table, "id", "area", "amount_min", "amount_max")
	if table.Get("respawn_max_minutes") == nil {
		h.RespawnMinutes.Max = h.RespawnMinutes.Min
	}
	checkEnds(table, "amount_min", "amount_max", h.Amount.Min, h.Amount.Max)
	checkEnds(table, "respawn_min_minutes", "respawn_max_minutes", h.RespawnMinutes.Min, h.RespawnMinutes.Max)
	return h
}

func addVein(h *template.Harvest, table *document.Value) {
	const veinsMax = 256
	id, weight := "", 0
	table.Decode(document.Fields{
		"comment": document.Ignore,
		"id":      document.Into(&id, tradeWord),
		"weight":  document.Into(&weight, document.Int(1, 1_000_000)),
	})
	requireAll(table, "id", "weight")
	switch {
	case len(h.Veins.Choices) == veinsMax:
		table.Errorf("a resource has at most %d veins", veinsMax)
	case id != "" && slices.Contains(h.Veins.Choices, id):
		table.Get("id").Errorf("the resource has the vein %q already", id)
	default:
		h.Veins.Add(id, weight)
	}
}

// tradeWord decodes an id or a name in the files of harvests and crafts.
var tradeWord = document.Text(1, 64)

func headerAt(table *document.Value) template.Header {
	return template.Header{File: table.File, Line: table.Line}
}

func eachElement(decode func(*document.Value)) func(*document.Value) {
	return func(list *document.Value) {
		for _, element := range list.Elements() {
			decode(element)
		}
	}
}

func requireAll(table *document.Value, keys ...string) {
	for _, key := range keys {
		table.Require(key)
	}
}

// checkEnds reports an upper end that is under its lower end.
func checkEnds[T int | float64](table *document.Value, lowKey, highKey string, low, high T) {
	if v := table.Get(highKey); v.Sound() && table.Get(lowKey).Sound() && high < low {
		v.Errorf("%s is %v, which is less than %s, %v", highKey, high, lowKey, low)
	}
}

func reportTwice(table *document.Value, kind string, first template.Header) {
	table.Get("id").Errorf("the %s %q is already declared at %s:%d", kind, first.ID, first.File, first.Line)
}
