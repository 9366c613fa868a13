package modernuo

import (
	"slices"
	"strings"

	"moonstone/content/template"
)

// match is the template that a type name stands for.
type match struct {
	id   string
	item bool
}

// bare is a name without its case, article and punctuation: "an Orc Captain" is OrcCaptain.
func bare(name string) string {
	name = slug(name)
	for _, article := range []string{"a_", "an_", "the_"} {
		name = strings.TrimPrefix(name, article)
	}
	return strings.ReplaceAll(name, "_", "")
}

// templatesByName lists the templates that can be made. An id beats a name, and a mobile an item.
func templatesByName(catalog *template.Catalog) map[string]match {
	byName, byID := map[string]match{}, map[string]match{}
	for _, item := range slices.Backward(catalog.Items) {
		if item.Graphic != 0 {
			byName[bare(item.Name)], byID[bare(item.ID)] = match{item.ID, true}, match{item.ID, true}
		}
	}
	for _, mobile := range slices.Backward(catalog.Mobiles) {
		if !mobile.Abstract() {
			byName[bare(mobile.Name)], byID[bare(mobile.ID)] = match{id: mobile.ID}, match{id: mobile.ID}
		}
	}
	for name, found := range byID {
		byName[name] = found
	}
	delete(byName, "")
	return byName
}
