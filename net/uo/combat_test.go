package uo

import "testing"

func TestCombatPacketsHaveTheDocumentedBytes(t *testing.T) {
	checkLayouts(t, []layoutCase{{Latest, Attack{9}, "05 00000009"}}, DecodeClient)
	checkLayouts(t, []layoutCase{
		{Latest, Opponent{9}, "AA 00000009"},
		{Latest, Swing{1, 2}, "2F 00 00000001 00000002"},
		{Latest, Damage{9, 300}, "0B 00000009 012C"},
		{Latest, Death{9, 0x40000001}, "AF 00000009 40000001 z4"},
		{Latest, CorpseDress{0x40000001, []Garment{{5, 0x40000002}}}, "89 000D 40000001 06 40000002 00"},
		{Latest, Buff{Serial: 9, Icon: 0x40D}, "DF 000B 00000009 040D 0000"},
		{
			Latest, Buff{9, 0x40D, true, 3, PlainCliloc, "Hi"},
			"DF 0038 00000009 040D 0001 z4 040D 0001 z4 0003 z3 000FEA1B z8 0001 0000 0900 4800 6900 0000 0001 0000",
		},
	}, DecodeServer)
}
