package content

import (
	"fmt"
	"strings"

	"moonstone/content/problem"
	"moonstone/content/template"
)

// process is a recipe or a conversion, as the search for free gold sees it.
type process struct {
	template.Header
	product *template.Item
	amount  int
	inputs  []template.Ingredient
}

// supply is the cheapest way that is known to come by an item without end.
type supply struct {
	price float64
	shop  *template.Shop // if it is bought
	made  *process       // if it is made, and then from is the item used for each input
	from  []*template.Item
	// lowered counts the changes of price, which a ring of recipes that multiplies its input would lower for ever.
	lowered int
}

// market is the supply of each item that gold can be turned into. It takes a crafter who never fails, and tools for free.
type market map[*template.Item]*supply

// warnOfFreeGold reports each bid that is above what it costs to buy the item, or to buy its resources and make it.
func (l *loader) warnOfFreeGold(c *template.Catalog) {
	m, gold := market{}, c.Item(template.GoldID)
	for _, shop := range c.Shops {
		for _, ware := range shop.Wares {
			if best := m[ware.Item]; ware.Price > 0 && ware.Item != nil && (best == nil || float64(ware.Price) < best.price) {
				m[ware.Item] = &supply{price: float64(ware.Price), shop: shop}
			}
		}
	}
	m[gold] = &supply{price: 1}
	m.settle(processes(c))

	if s := m[gold]; s.made != nil {
		l.Problems = append(l.Problems, problem.Problem{File: s.made.File, Line: s.made.Line, Warning: true,
			Cause: fmt.Sprintf("a gold coin can be made for %.3g (%s): players can make gold without end", s.price, m.explain(gold))})
		return
	}
	for _, shop := range c.Shops {
		at := l.shops.byID[shop.ID].source
		for _, bid := range shop.Bids {
			switch s := m[bid.Item]; {
			case s == nil || !cheaper(s.price, float64(bid.Price)):
			case s.shop != nil:
				at.Warnf("this shop pays %d for %q, which the shop %q sells for %.0f: players can make gold without end",
					bid.Price, bid.Item.ID, s.shop.ID, s.price)
			case s.made != nil:
				at.Warnf("this shop pays %d for %q, which can be made for %.4g (%s): players can make gold without end",
					bid.Price, bid.Item.ID, s.price, m.explain(bid.Item))
			}
		}
	}
}

// cheaper allows for the rounding of prices that were divided among a batch.
func cheaper(a, b float64) bool { return a < b*(1-1e-9) }

func processes(c *template.Catalog) (all []*process) {
	for _, craft := range c.Trades.Crafts {
		for _, group := range craft.Groups {
			for _, r := range group.Recipes {
				if r.Item != nil && len(r.Ingredients) > 0 {
					all = append(all, &process{r.Header, r.Item, r.Amount, r.Ingredients})
				}
			}
		}
	}
	for _, item := range c.Items {
		for _, v := range c.Trades.Conversions[item] {
			input := template.Ingredient{Resource: &template.Resource{Items: []*template.Item{item}}, Amount: v.Takes}
			all = append(all, &process{v.Header, v.To, v.Gives, []template.Ingredient{input}})
		}
	}
	return all
}

// settle lowers prices until no process makes anything more cheaply, as Bellman and Ford find shortest paths.
func (m market) settle(queue []*process) {
	const loweringsMax = 200
	users, queued := map[*template.Item][]*process{}, map[*process]bool{}
	for _, p := range queue {
		queued[p] = true
		for _, input := range p.inputs {
			for _, item := range itemsOf(input) {
				users[item] = append(users[item], p)
			}
		}
	}
	for ; len(queue) > 0; queue = queue[1:] {
		p := queue[0]
		queued[p] = false
		offer, old := m.offer(p), m[p.product]
		if offer == nil || old != nil && (!cheaper(offer.price, old.price) || old.lowered == loweringsMax) {
			continue
		}
		if old != nil {
			offer.lowered = old.lowered + 1
		}
		m[p.product] = offer
		for _, user := range users[p.product] {
			if !queued[user] {
				queued[user], queue = true, append(queue, user)
			}
		}
	}
}

// itemsOf is empty for a resource that had a mistake.
func itemsOf(input template.Ingredient) []*template.Item {
	if input.Resource == nil {
		return nil
	}
	return input.Resource.Items
}

// offer is what a process makes of the cheapest inputs, or nil if one of them cannot be had for gold.
func (m market) offer(p *process) *supply {
	s := &supply{made: p}
	for _, input := range p.inputs {
		var best *template.Item
		for _, item := range itemsOf(input) {
			if m[item] != nil && (best == nil || m[item].price < m[best].price) {
				best = item
			}
		}
		if best == nil {
			return nil
		}
		s.price += m[best].price * float64(input.Amount) / float64(p.amount)
		s.from = append(s.from, best)
	}
	return s
}

// explain lists the steps to an item, from the first purchase on. Of a long chain it gives the last.
func (m market) explain(item *template.Item) string {
	const stepsMax = 12
	var steps []string
	seen := map[*template.Item]bool{}
	var visit func(item *template.Item)
	visit = func(item *template.Item) {
		if seen[item] || len(seen) == stepsMax {
			return
		}
		seen[item] = true
		s := m[item]
		for _, input := range s.from {
			visit(input)
		}
		if s.shop != nil {
			steps = append(steps, fmt.Sprintf("buy %s for %.0f at %s:%d", item.ID, s.price, s.shop.File, s.shop.Line))
		} else if s.made != nil {
			steps = append(steps, fmt.Sprintf("make %s at %s:%d", item.ID, s.made.File, s.made.Line))
		}
	}
	visit(item)
	return strings.Join(steps, ", ")
}
