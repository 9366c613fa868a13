package modernuo

import (
	"slices"

	"moonstone/content/internal/document"
)

// entry is one type that a spawner makes.
type entry struct {
	match
	most, probability int
	number            int // in the spawner, from 1
}

// entries is those that match a template and can spawn. room is how many all of them allow.
func (m *importer) entries(listed []*document.Value) (entries []entry, room int) {
	for i, v := range listed {
		o := objectOf(v)
		o.Key = "entry"
		name := need(o, "name", text)
		e := entry{m.templates[bare(name)], get(o, "maxcount", 1, amount), get(o, "probability", 100, amount), i + 1}
		room += e.most
		switch {
		case o.Failed:
		case e.id == "":
			m.Unknown[name]++
			o.Warnf("no template matches %q", name)
		case e.most > 0 && e.probability > 0:
			o.reportUnread()
			entries = append(entries, e)
		}
	}
	return entries, room
}

// divide makes the spawn regions for one spawner. If the count has room for every entry's maxCount,
// a region for each gives the same population. Otherwise the NPCs share one pool and the items another.
// The entries with no template count towards that, so that it stays the same when they get one.
func divide(o *object, base spawn, count, roomForAll int, entries []entry) (spawns []*spawn) {
	add := func(most int, pool []entry) {
		s := base
		s.number = pool[0].number
		if s.Max = most; pool[0].item {
			s.Items = weightedIDs(pool)
		} else {
			s.Mobiles = weightedIDs(pool)
		}
		spawns = append(spawns, &s)
	}
	if roomForAll <= count {
		for _, e := range entries {
			add(e.most, []entry{e})
		}
		return spawns
	}
	room := roomFor(entries)
	count = min(count, room)
	for _, items := range []bool{false, true} {
		pool := slices.DeleteFunc(slices.Clone(entries), func(e entry) bool { return e.item != items })
		if len(pool) == 0 {
			continue
		}
		share := max(1, (count*roomFor(pool)+room/2)/room)
		if slices.ContainsFunc(pool, func(e entry) bool { return e.most < share }) {
			o.Warnf("maxCount is not carried over: any of the entries may make up the spawner's count")
		}
		add(share, pool)
	}
	for i, s := range spawns { // a pool's id must not depend on which entries have templates
		s.number = i + 1
	}
	return spawns
}

func roomFor(entries []entry) (room int) {
	for _, e := range entries {
		room += e.most
	}
	return room
}

// weightedIDs lists each id as often as its probability asks, to the nearest twentieth of the highest.
func weightedIDs(pool []entry) (ids []string) {
	const steps = 20
	highest := slices.MaxFunc(pool, func(a, b entry) int { return a.probability - b.probability }).probability
	weight := func(e entry) int { return max(1, (e.probability*steps+highest/2)/highest) }
	divisor := steps
	for slices.ContainsFunc(pool, func(e entry) bool { return weight(e)%divisor != 0 }) {
		divisor--
	}
	for _, e := range pool {
		ids = append(ids, slices.Repeat([]string{e.id}, weight(e)/divisor)...)
	}
	return ids
}
