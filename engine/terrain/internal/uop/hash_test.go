package uop

import "testing"

func TestPiecesHaveTheHashesThatClientsUse(t *testing.T) {
	if got := MapPiece(0, 0); got != 0xDBB7AFA433A3764B {
		t.Errorf("first piece of map 0: %X", got)
	}
	if got := MapPiece(1, 112); got != 0xC0ABB2BF18A1AA7E {
		t.Errorf("piece 112 of map 1: %X", got)
	}
}
