package uo

// TradeStep says what a packet of the trade window is about.
type TradeStep uint8

// The steps. A client sends only TradeClose, TradeAccept and TradeCoins.
const (
	TradeOpen TradeStep = iota
	TradeClose
	TradeAccept
	// TradeCoins is what one side offers from its account: the client's own, or from a server the partner's.
	TradeCoins
	// TradeBalance is what the player's account holds.
	TradeBalance
)

// TradeNews is whatever a server says of a trade. The items in it are shown as the contents of two containers.
//
//uo:server 6F
type TradeNews struct {
	Step TradeStep
	// Mine is the container of the player's own offer, which names the trade.
	Mine uint32
	// Partner, Theirs and Name are of TradeOpen. The client must know of both containers by then.
	Partner, Theirs uint32
	Name            string
	// IAccept and TheyAccept are of TradeAccept.
	IAccept, TheyAccept bool
	// Gold and Platinum are of TradeCoins and TradeBalance, which only a client that ShowsTradeCoins may get.
	Gold, Platinum uint32
}

func (p *TradeNews) layout(w *wire) {
	if u8(w, &p.Step); p.Step == TradeOpen {
		u32(w, &p.Partner)
		u32(w, &p.Mine)
		u32(w, &p.Theirs)
		w.number(1, 1)
		w.padded(&p.Name, nameSize)
		return
	}
	u32(w, &p.Mine)
	switch p.Step {
	case TradeCoins, TradeBalance:
		u32(w, &p.Gold)
		u32(w, &p.Platinum)
	default:
		w.wideFlag(&p.IAccept)
		w.wideFlag(&p.TheyAccept)
	}
	w.zeros(1)
}

// TradeRequest is whatever a client asks of a trade.
//
//uo:client 6F
type TradeRequest struct {
	Step TradeStep
	// Mine is as in TradeNews.
	Mine           uint32
	Accept         bool
	Gold, Platinum uint32
}

func (p *TradeRequest) layout(w *wire) {
	u8(w, &p.Step)
	u32(w, &p.Mine)
	switch p.Step {
	case TradeAccept:
		w.wideFlag(&p.Accept)
	case TradeCoins:
		u32(w, &p.Gold)
		u32(w, &p.Platinum)
	default:
	}
}
