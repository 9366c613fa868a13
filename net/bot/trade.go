package bot

import (
	"errors"

	"moonstone/net/uo"
)

// Trade is the window of a trade. The items on offer are the Contents of its two trays.
type Trade struct {
	Mine, Theirs, Partner uint32
	IAccept, TheyAccept   bool
	// Balance is the most gold that the player may offer from the bank.
	Balance, TheirGold int
}

func (v *View) applyTrade(packet uo.ServerPacket) bool {
	p, ok := packet.(uo.TradeNews)
	switch {
	case !ok:
	case p.Step == uo.TradeOpen:
		if v.needs(p.Mine, p) && v.needs(p.Theirs, p) {
			v.Trade = Trade{Mine: p.Mine, Theirs: p.Theirs, Partner: p.Partner}
		}
	case p.Mine != v.Trade.Mine:
	case p.Step == uo.TradeClose:
		v.Trade = Trade{}
	case p.Step == uo.TradeAccept:
		v.Trade.IAccept, v.Trade.TheyAccept = p.IAccept, p.TheyAccept
	case p.Step == uo.TradeCoins:
		v.Trade.TheirGold = int(p.Gold)
	case p.Step == uo.TradeBalance:
		v.Trade.Balance = int(p.Gold)
	}
	return ok
}

// AcceptTrade ticks the player's box in the trade window, or clears it.
func (b *Bot) AcceptTrade(accept bool) error {
	return b.trade(uo.TradeRequest{Step: uo.TradeAccept, Accept: accept})
}

// OfferGold sets the gold that goes from the bank with the player's offer.
func (b *Bot) OfferGold(gold uint32) error {
	return b.trade(uo.TradeRequest{Step: uo.TradeCoins, Gold: gold})
}

// CancelTrade closes the trade window.
func (b *Bot) CancelTrade() error { return b.trade(uo.TradeRequest{Step: uo.TradeClose}) }

func (b *Bot) trade(request uo.TradeRequest) error {
	return b.act(func(v *View) (uo.ClientPacket, error) {
		if request.Mine = v.Trade.Mine; request.Mine == 0 {
			return nil, errors.New("no trade is open")
		}
		return request, nil
	})
}
