package components

import "testing"

func TestAShelvedSerialIsNotIssuedWhenTheRangeComesRound(t *testing.T) {
	s := NewStore(1)
	s.Shelve(s.CreateItem())
	s.SetIssued(Issued{Item: lastItem})
	if got := s.SerialOf(s.CreateItem()); got != firstItem+1 {
		t.Errorf("the next serial is %#x", got)
	}
}
