package uo

import "testing"

func TestShopAndPartyPacketsHaveTheDocumentedBytes(t *testing.T) {
	checkLayouts(t, []layoutCase{
		{Latest, PriceList{7, []Price{{300, "ab"}}}, "74 0010 00000007 01 0000012C 03 616200"},
		{Latest, CloseShop{7}, "3B 0008 00000007 00"},
		{Latest, SellList{7, []Sellable{{9, 1, 2, 3, 4, "ab"}}}, "9E 0019 00000007 0001 00000009 0001 0002 0003 0004 0002 6162"},
		{Latest, PartyNews{Command: PartyAdd, Members: []uint32{1, 2}}, "BF 000F 0006 01 02 00000001 00000002"},
		{Latest, PartyNews{Command: PartyRemove, Serial: 3, Members: []uint32{1}}, "BF 000F 0006 02 01 00000003 00000001"},
		{Latest, PartyNews{Command: PartySay, Serial: 3, Text: "a"}, "BF 000E 0006 04 00000003 0061 0000"},
		{Latest, PartyNews{Command: PartyInvitation, Serial: 3}, "BF 000A 0006 07 00000003"},
	}, DecodeServer)
	checkLayouts(t, []layoutCase{
		{Latest, Purchase{7, []OrderLine{{9, 2}}}, "3B 000F 00000007 02 1A 00000009 0002"},
		{Latest, Purchase{Vendor: 7}, "3B 0008 00000007 00"},
		{Latest, Sale{7, []OrderLine{{9, 2}}}, "9F 000F 00000007 0001 00000009 0002"},
		{Latest, PartyRequest{Command: PartyWhisper, Serial: 3, Text: "a"}, "BF 000E 0006 03 00000003 0061 0000"},
		{Latest, PartyRequest{Command: PartyLoot, Loot: true}, "BF 0007 0006 06 01"},
		{Latest, PartyRequest{Command: PartyAccept, Serial: 3}, "BF 000A 0006 08 00000003"},
	}, DecodeClient)
}
