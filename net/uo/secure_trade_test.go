package uo

func init() {
	const mine = 0x40000001
	serverLayouts = append(serverLayouts,
		layoutCase{Latest, TradeNews{Mine: mine, Partner: 9, Theirs: mine + 1, Name: "Bob"}, "6F 002F 00 00000009 40000001 40000002 01 s30:Bob"},
		layoutCase{Latest, TradeNews{Step: TradeClose, Mine: mine}, "6F 0011 01 40000001 z9"},
		layoutCase{Latest, TradeNews{Step: TradeAccept, Mine: mine, TheyAccept: true}, "6F 0011 02 40000001 z4 00000001 00"},
		layoutCase{Latest, TradeNews{Step: TradeBalance, Mine: mine, Gold: 5, Platinum: 6}, "6F 0011 04 40000001 00000005 00000006 00"})
	clientLayouts = append(clientLayouts,
		layoutCase{Latest, TradeRequest{Step: TradeClose, Mine: mine}, "6F 0008 01 40000001"},
		layoutCase{Latest, TradeRequest{Step: TradeAccept, Mine: mine, Accept: true}, "6F 000C 02 40000001 00000001"},
		layoutCase{Latest, TradeRequest{Step: TradeCoins, Mine: mine, Gold: 5, Platinum: 6}, "6F 0010 03 40000001 00000005 00000006"})
}
